--TEST--
The spellings of NaN and infinity that PHP, PostgreSQL and Python print convert only to floating-point types
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

function print_floats($array)
{
    echo implode(' ', array_map(fn ($value) => var_export($value, true), $array->toArray())), "\n";
}

$strings = ['NAN', 'INF', '-INF', 'NaN', 'Infinity', '-Infinity', 'nan', 'inf', '-inf', '-nan', " +Inf\n"];
foreach (['half', 'float', 'double'] as $type) {
    print_floats(HostArray::from($strings, $type));
}
print_floats(DeviceArray::from($strings, 'float'));

$array = DeviceArray::full(2, 'Infinity', 'float');
$array[1] = '1';
print_floats($array * '-Infinity');
print_floats($array + 'NaN');
print_json($array->lt('inf'));

print_exception(fn () => HostArray::from(['NaN'], 'long'));
print_exception(fn () => DeviceArray::from(['-Infinity'], 'uchar'));
print_exception(fn () => DeviceArray::from(['NaN'], 'bool'));
foreach (['1e999', 'infinit', 'inf 1', '- inf', '--inf', "nan\0", 'nan(1)'] as $string) {
    print_exception(fn () => HostArray::from([$string], 'double'));
}
?>
--EXPECTF--
NAN INF -INF NAN INF -INF NAN INF -INF NAN INF
NAN INF -INF NAN INF -INF NAN INF -INF NAN INF
NAN INF -INF NAN INF -INF NAN INF -INF NAN INF
NAN INF -INF NAN INF -INF NAN INF -INF NAN INF
-INF -INF
NAN NAN
[false,true]
ValueError: %s must fit long (%s), "NaN" given
ValueError: %s must fit uchar (%s), "-Infinity" given
ValueError: %s must be a bool, 0 or 1
ValueError: %s must fit double (%s), "1e999" given
ValueError: %s must be a number for double, "infinit" given
ValueError: %s must be a number for double, "inf 1" given
ValueError: %s must be a number for double, "- inf" given
ValueError: %s must be a number for double, "--inf" given
ValueError: %s must be a number for double, "nan\x00" given
ValueError: %s must be a number for double, "nan(1)" given
