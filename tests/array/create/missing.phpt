--TEST--
from() replaces null and "" only if $missing is given
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$rows = [['a' => null, 'b' => '1.5'], ['b' => '', 'a' => 0]];
foreach ([$rows, new ArrayIterator($rows)] as $values) {
    print_json(DeviceArray::from($values, 'float', missing: -1));
    print_json(array_map('is_nan', array_merge(...DeviceArray::from($values, 'half', missing: NAN)->toArray())));
    print_exception(fn () => DeviceArray::from($values, 'float'));
}
print_json(DeviceArray::from([null, true, '', '0'], 'bool', missing: 1));
print_json(DeviceArray::from([null, '7'], 'long', missing: PHP_INT_MIN));

print_exception(fn () => DeviceArray::from([1], 'int', missing: NAN));
print_exception(fn () => DeviceArray::from([1], 'uchar', missing: -1));
print_exception(fn () => DeviceArray::from([1, 'n/a'], 'float', missing: 0));
print_exception(fn () => DeviceArray::from([[1], null], 'float', missing: 0));
?>
--EXPECT--
[[-1.0,1.5],[0.0,-1.0]]
[true,false,false,true]
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0]["a"] must be a number for float, null given
[[-1.0,1.5],[0.0,-1.0]]
[true,false,false,true]
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0]["a"] must be a number for float, null given
[true,true,true,false]
[-9223372036854775808,7]
ValueError: OpenCL\DeviceArray::from(): Argument #4 ($missing) must fit int (an integer from -2147483648 to 2147483647), NAN given
ValueError: OpenCL\DeviceArray::from(): Argument #4 ($missing) must fit uchar (an integer from 0 to 255), -1 given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be a number for float, "n/a" given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be an array of 1 element like the first, null given
