--TEST--
An invalid subscript throws, is quoted with the shape, and leaves the array as it was
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Subscripts;

use OpenCL\DeviceArray;

require __DIR__ . '/subscript.inc';

$a = create_sequence([2, 3]);
$offsets = ['', '1,,', '0:2:0', '1:2:3:4', '0.5:', "1\0", '[1, 2', '..., ...', ':, :, 0', ':, 3', '[0, 2]', '[0, 1], [0, 1, 2]'];
foreach ([...$offsets, str_repeat('None,', 7), str_repeat('None,', 1000), range(0, 99), [':', null], [[true, false]], [new \stdClass()]] as $offset) {
    print_exception(fn () => $a[$offset]);
}
print_exception(fn () => $a[$a->astype('float')]);
print_exception(fn () => $a[[':', $a[':, 0']->gt(0)]]);
print_exception(fn () => $a[DeviceArray::from([2], 'int')]->toArray());
print_exception(fn () => $a[DeviceArray::from([0], 'int', cl_create_command_queue(cl_create_context([get_device()])))]);

echo "Writes\n";
print_exception(fn () => $a['1:'] = [1, 2]);
print_exception(fn () => $a['1:'] += $a[0]->astype('float'));
print_exception(fn () => $a['2, :'] += 1);
print_exception(fn () => $a['2, :'] += $a);
print_exception(fn () => $a[DeviceArray::from([1, 2], 'int')] = 9);
print_exception(fn () => $a[$a->gt(2)] = [1, 2]);
print_exception(fn () => $a['1:']['0, 0'] = 9);
print_exception(fn () => $a->flip()['1:'] += 9);

echo "Appends\n";
print_exception(fn () => $a[] = [1, 2]);
print_exception(fn () => $a[] += 1);
print_exception(fn () => $a->append([1, 2, 3]));
print_exception(fn () => $a->append($a->astype('float')));
print_exception(fn () => $a->append(1));
print_exception(fn () => $a->flip()->append($a));
print_exception(fn () => $a->flip()[] = 1);
$number = DeviceArray::zeros([], 'int');
print_exception(fn () => $number[] = 1);
print_exception(fn () => $a->size = 1);
print_json([$a, $a->shape]);
?>
--EXPECT--
ValueError: Invalid syntax for the shape [2, 3]: expected an integer, start:stop:step, a list of integers, None or ..., in the subscript ''
ValueError: Invalid syntax for the shape [2, 3]: expected an integer, start:stop:step, a list of integers, None or ..., in the subscript '1,,'
ValueError: Invalid syntax for the shape [2, 3]: expected a step other than 0, in the subscript '0:2:0'
ValueError: Invalid syntax for the shape [2, 3]: expected at most two colons in a slice, in the subscript '1:2:3:4'
ValueError: Invalid syntax for the shape [2, 3]: expected an integer, start:stop:step, a list of integers, None or ..., in the subscript '0.5:'
ValueError: Invalid syntax for the shape [2, 3]: expected an integer, start:stop:step, a list of integers, None or ..., in the subscript '1\x00'
ValueError: Invalid syntax for the shape [2, 3]: expected a list such as [0, 2], in the subscript '[1, 2'
ValueError: More than one ellipsis for the shape [2, 3], in the subscript '..., ...'
ValueError: Too many indices for the shape [2, 3], in the subscript ':, :, 0'
ValueError: Index 3 is out of range for axis 1 of the shape [2, 3], in the subscript ':, 3'
ValueError: Index 2 is out of range for axis 0 of the shape [2, 3], in the subscript '[0, 2]'
ValueError: The shapes [2] and [3] do not broadcast: from the last axis on, sizes must be equal or 1, in the subscript '[0, 1], [0, 1, 2]'
ValueError: A DeviceArray has at most 8 dimensions, in the subscript 'None,None,None,None,None,None,None,'
ValueError: Too many indices for the shape [2, 3], in the subscript 'None,None,None,None,None,None,None,None,None,None,None,None,...'
ValueError: Too many indices for the shape [2, 3], in the subscript [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, ...]
TypeError: An index for the shape [2, 3] must be a number for long, null given, in the subscript [':', NULL]
TypeError: An index for the shape [2, 3] at [0] must be an integer, bool given, in the subscript [[...]]
TypeError: An index for the shape [2, 3] must be a number for long, stdClass given, in the subscript [stdClass]
TypeError: Indices for the shape [2, 3] must be integers or bools, float given
ValueError: A mask of the shape [2] does not match the shape [2, 3] at axis 1, in the subscript [':', DeviceArray(bool [2])]
ValueError: Index 2 is out of range for axis 0 of the shape [2, 3]
ValueError: Cannot mix arrays of different contexts; move one with to()
Writes
ValueError: The shapes [1, 3] and [2] do not broadcast: from the last axis on, sizes must be equal or 1, in the subscript '1:'
TypeError: Cannot write float values to an array of int; convert them with astype(), in the subscript '1:'
ValueError: Index 2 is out of range for axis 0 of the shape [2, 3], in the subscript '2, :'
ValueError: Index 2 is out of range for axis 0 of the shape [2, 3], in the subscript '2, :'
ValueError: Index 2 is out of range for axis 0 of the shape [2, 3]
ValueError: The shapes [3] and [2] do not broadcast: from the last axis on, sizes must be equal or 1
Error: Cannot modify part of a DeviceArray in place, since [] returns a snapshot; write $array[[$i, $j]] = $value or $array[$i] += 1
Error: Cannot write to a temporary DeviceArray, since a view or a result is a snapshot; write to the original array, or assign the snapshot to a variable first
Appends
ValueError: The shapes [1, 3] and [2] do not broadcast: from the last axis on, sizes must be equal or 1
Error: Cannot modify part of a DeviceArray in place, since [] returns a snapshot; write $array[[$i, $j]] = $value or $array[$i] += 1
ValueError: OpenCL\DeviceArray::append(): Argument #1 ($rows) must have the shape [2, 3] except along the first axis, [3] given; add one row with []
TypeError: Cannot write float values to an array of int; convert them with astype()
TypeError: OpenCL\DeviceArray::append(): Argument #1 ($rows) must be of type OpenCL\DeviceArray|array, int given
Error: Cannot write to a temporary DeviceArray, since a view or a result is a snapshot; write to the original array, or assign the snapshot to a variable first
Error: Cannot write to a temporary DeviceArray, since a view or a result is a snapshot; write to the original array, or assign the snapshot to a variable first
ValueError: A zero-dimensional DeviceArray has no rows; toArray() returns its value
Error: Cannot modify readonly property OpenCL\DeviceArray::$size
[[[0,1,2],[3,4,5]],[2,3]]
