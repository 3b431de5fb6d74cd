--TEST--
take(), put() and filter() reject invalid indices, values and masks, and leave the array unchanged
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$matrix = DeviceArray::from([[1, 2], [3, 4], [5, 6]], 'int');
$foreign = cl_create_command_queue(cl_create_context(get_device()));

echo "take\n";
print_exception(fn () => $matrix->take([0, 3]));
print_exception(fn () => $matrix->take([-3], 1));
print_exception(fn () => $matrix->take([PHP_INT_MIN]));
print_exception(fn () => $matrix->take([2 ** 32]));
print_exception(fn () => $matrix->take(DeviceArray::from(['18446744073709551615'], 'ulong'))->toArray());
print_exception(fn () => $matrix->take(DeviceArray::full([2], -4, 'char')));
print_exception(fn () => DeviceArray::from([[], []], 'int')->take(DeviceArray::from([2], 'int')));
print_exception(fn () => DeviceArray::zeros([3, 2], 'int')->take(DeviceArray::from([3], 'int')));
print_exception(fn () => DeviceArray::from([], 'int')->take([0]));
print_exception(fn () => DeviceArray::from([[], []], 'int')->take([2]));
print_exception(fn () => $matrix->take([0], 2));
print_exception(fn () => $matrix->take([0.5]));
print_exception(fn () => $matrix->take(1));
print_exception(fn () => $matrix->take(DeviceArray::from([1], 'float')));
print_exception(fn () => $matrix->take($matrix->gt(1)));
print_exception(fn () => $matrix->take(DeviceArray::zeros(array_fill(0, 8, 1), 'int')));
print_exception(fn () => $matrix->take(DeviceArray::from([1], 'int', $foreign)));

echo "put\n";
print_exception(fn () => $matrix->put([0, 3], 9));
print_exception(fn () => DeviceArray::from([], 'int')->put([0], 9));
print_exception(fn () => $matrix->put([0], [1, 2, 3]));
print_exception(fn () => $matrix->put([0], 0.5));
print_exception(fn () => $matrix->put([0], DeviceArray::from([1], 'float')));
print_exception(fn () => $matrix->put(DeviceArray::zeros(2 ** 32, 'char'), 1));
print_exception(fn () => DeviceArray::zeros([], 'int')->put([0], 1));

echo "filter\n";
print_exception(fn () => $matrix->filter($matrix));
print_exception(fn () => $matrix->filter(DeviceArray::from([true, false], 'bool')));
print_exception(fn () => $matrix->filter(DeviceArray::from([true, false, true], 'bool', $foreign)));

print_json($matrix);
?>
--EXPECT--
take
ValueError: Index 3 is out of range for axis 0 of the shape [3, 2]
ValueError: Index -3 is out of range for axis 1 of the shape [3, 2]
ValueError: Index -9223372036854775808 is out of range for axis 0 of the shape [3, 2]
ValueError: Index 4294967296 is out of range for axis 0 of the shape [3, 2]
ValueError: Index 18446744073709551615 is out of range for axis 0 of the shape [3, 2]
ValueError: Index -4 is out of range for axis 0 of the shape [3, 2]
ValueError: Index 2 is out of range for axis 0 of the shape [2, 0]
ValueError: Index 3 is out of range for axis 0 of the shape [3, 2]
ValueError: Index 0 is out of range for axis 0 of the shape [0]
ValueError: Index 2 is out of range for axis 0 of the shape [2, 0]
ValueError: OpenCL\DeviceArray::take(): Argument #2 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::take(): Argument #1 ($indices) at [0] must fit long (an integer from -9223372036854775808 to 9223372036854775807), 0.5 given
TypeError: OpenCL\DeviceArray::take(): Argument #1 ($indices) must be of type OpenCL\DeviceArray|array, int given
TypeError: OpenCL\DeviceArray::take(): Argument #1 ($indices) must have integer elements, float given; convert them with astype()
TypeError: OpenCL\DeviceArray::take(): Argument #1 ($indices) must have integer elements, bool given; use filter() or where() for a mask
ValueError: A DeviceArray has at most 8 dimensions
ValueError: Cannot mix arrays of different contexts; move one with to()
put
ValueError: Index 3 is out of range for axis 0 of the shape [3, 2]
ValueError: Index 0 is out of range for axis 0 of the shape [0]
ValueError: The shapes [1, 2] and [3] do not broadcast: from the last axis on, sizes must be equal or 1
ValueError: A value for a DeviceArray must fit int (an integer from -2147483648 to 2147483647), 0.5 given
TypeError: Cannot write float values to an array of int; convert them with astype()
ValueError: OpenCL\DeviceArray::put(): Argument #1 ($indices) must have fewer than 2^32 elements
ValueError: Cannot call put() on a DeviceArray of 0 dimensions
filter
TypeError: OpenCL\DeviceArray::filter(): Argument #1 ($mask) must have bool elements, int given; compare them, or use take()
ValueError: OpenCL\DeviceArray::filter(): Argument #1 ($mask) must have the shape [3, 2] or that of its first axis, [2] given
ValueError: Cannot mix arrays of different contexts; move one with to()
[[1,2],[3,4],[5,6]]
