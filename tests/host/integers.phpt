--TEST--
Each integer type stores its minimum and maximum value
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$limits = [
    'char' => [-128, 127],
    'uchar' => [0, 255],
    'short' => [-32768, 32767],
    'ushort' => [0, 65535],
    'int' => [-2147483648, 2147483647],
    'uint' => [0, 4294967295],
    'long' => [PHP_INT_MIN, PHP_INT_MAX],
    'ulong' => [0, '18446744073709551615'],
];
foreach ($limits as $type => $values) {
    $array = HostArray::from($values, $type);
    echo $type, ' ', bin2hex($array->toBytes()), ' ';
    print_json($array);
}

echo "Booleans and integral floats\n";
print_json(HostArray::from([true, false, 255.0, -0.0], 'uchar'));
print_json(HostArray::from([-2.0 ** 63, 2.0 ** 62], 'long'));

echo "A ulong is a string only above PHP_INT_MAX\n";
print_json(HostArray::from([PHP_INT_MAX, '9223372036854775807', '9223372036854775808', 2.0 ** 63], 'ulong'));
?>
--EXPECT--
char 807f [-128,127]
uchar 00ff [0,255]
short 0080ff7f [-32768,32767]
ushort 0000ffff [0,65535]
int 00000080ffffff7f [-2147483648,2147483647]
uint 00000000ffffffff [0,4294967295]
long 0000000000000080ffffffffffffff7f [-9223372036854775808,9223372036854775807]
ulong 0000000000000000ffffffffffffffff [0,"18446744073709551615"]
Booleans and integral floats
[1,0,255,0]
[-9223372036854775808,4611686018427387904]
A ulong is a string only above PHP_INT_MAX
[9223372036854775807,9223372036854775807,"9223372036854775808","9223372036854775808"]
