--TEST--
An invalid index or value throws, and so does an indirect write that PHP would discard
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$m = DeviceArray::from([[1, 2, 3], [4, 5, 6]], 'uchar');
$number = DeviceArray::zeros([], 'int');

print_exception(fn () => $m[2]);
print_exception(fn () => $m[[0, -4]]);
print_exception(fn () => $m[PHP_INT_MIN]);
print_exception(fn () => $m[[0, 0, 0]]);
print_exception(fn () => $m[0.5]);
print_exception(fn () => $m['first']);
print_exception(fn () => $m[null]);
print_exception(fn () => $number[0]);
print_exception(fn () => count($number));
print_exception(fn () => [...$number]);
print_exception(fn () => DeviceArray::zeros([2 ** 40, 0], 'int')->toArray());

echo "Writes\n";
print_exception(fn () => $m[2] = 0);
print_exception(fn () => $m[0] = 256);
print_exception(fn () => $m[0] = null);
print_exception(fn () => $m[0] = [1, 2, -3]);
print_exception(fn () => $m[0] = [1, 2]);
print_exception(fn () => $m[0] = $m);
print_exception(fn () => $m[0] = $m[1] * 0.5);
print_exception(fn () => $m[0][1] = 0);
print_exception(fn () => $m[[0, 1]]++);
print_exception(fn () => $alias = &$m[0]);
print_exception(function () use ($m) {
    unset($m[0]);
});
print_exception(function () use ($m) {
    foreach ($m as &$row) {
    }
});
print_json($m);
?>
--EXPECT--
ValueError: Index 2 is out of range for axis 0 of the shape [2, 3]
ValueError: Index -4 is out of range for axis 1 of the shape [2, 3], in the subscript [0, -4]
ValueError: Index -9223372036854775808 is out of range for axis 0 of the shape [2, 3]
ValueError: Too many indices for the shape [2, 3], in the subscript [0, 0, 0]
ValueError: An index for the shape [2, 3] must fit long (an integer from -9223372036854775808 to 9223372036854775807), 0.5 given
ValueError: Invalid syntax for the shape [2, 3]: expected an integer, start:stop:step, a list of integers, None or ..., in the subscript 'first'
TypeError: An index for the shape [2, 3] must be a number for long, null given
ValueError: Too many indices for the shape []
ValueError: A zero-dimensional DeviceArray has no rows; toArray() returns its value
ValueError: A zero-dimensional DeviceArray has no rows; toArray() returns its value
ValueError: An axis of length 1099511627776 is too long for a PHP array
Writes
ValueError: Index 2 is out of range for axis 0 of the shape [2, 3]
ValueError: A value for a DeviceArray must fit uchar (an integer from 0 to 255), 256 given
TypeError: A value for a DeviceArray must be a number for uchar, null given
ValueError: A value for a DeviceArray at [2] must fit uchar (an integer from 0 to 255), -3 given
ValueError: The shapes [3] and [2] do not broadcast: from the last axis on, sizes must be equal or 1
ValueError: Cannot write values of the shape [2, 3] to a destination of the shape [3]
TypeError: Cannot write float values to an array of uchar; convert them with astype()
Error: Cannot modify part of a DeviceArray in place, since [] returns a snapshot; write $array[[$i, $j]] = $value or $array[$i] += 1
Error: Cannot modify part of a DeviceArray in place, since [] returns a snapshot; write $array[[$i, $j]] = $value or $array[$i] += 1
Error: Cannot modify part of a DeviceArray in place, since [] returns a snapshot; write $array[[$i, $j]] = $value or $array[$i] += 1
Error: Cannot unset an element of a DeviceArray; select the others with a subscript
Error: Cannot iterate over a DeviceArray by reference; assign to its elements by index instead
[[1,2,3],[4,5,6]]
