--TEST--
The math methods reject invalid axes, shapes and operands
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../array.inc';

$a = DeviceArray::zeros([2, 3], 'float');
$rank_five = DeviceArray::zeros([1, 1, 1, 1, 1], 'float');

print_exception(fn () => $a->softmax(2));
print_exception(fn () => $a->logSoftmax(-3));
print_exception(fn () => $a->layerNorm($a));
print_exception(fn () => $a->layerNorm(bias: DeviceArray::zeros(2, 'float')));
print_exception(fn () => $a->layerNorm(epsilon: -1));
print_exception(fn () => DeviceArray::zeros([], 'float')->layerNorm());
print_exception(fn () => $a->floorDiv([2]));
print_exception(fn () => $a->floorMod(DeviceArray::zeros(2, 'float')));
print_exception(fn () => $a->astype('uchar')->floorDiv(-1));
print_exception(fn () => $a->tensordot($a, 1));
print_exception(fn () => $a->tensordot($a, 3));
print_exception(fn () => $a->tensordot($a, [0]));
print_exception(fn () => $a->tensordot($a, [[0, 1], 0]));
print_exception(fn () => $a->tensordot($a, [[0, -2], [0, 1]]));
print_exception(fn () => $rank_five->tensordot($rank_five, 0));
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::softmax(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::logSoftmax(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, -3 given
ValueError: OpenCL\DeviceArray::layerNorm(): Argument #1 ($weight) must have the shape [3] of the last axis, [2, 3] given
ValueError: OpenCL\DeviceArray::layerNorm(): Argument #2 ($bias) must have the shape [3] of the last axis, [2] given
ValueError: OpenCL\DeviceArray::layerNorm(): Argument #3 ($epsilon) must be finite and greater than or equal to 0
ValueError: Cannot normalize the last axis of an array of 0 dimensions
TypeError: OpenCL\DeviceArray::floorDiv(): Argument #1 ($b) must be a DeviceArray or a number, array given; convert it with DeviceArray::from()
ValueError: The shapes [2, 3] and [2] do not broadcast: from the last axis on, sizes must be equal or 1
ValueError: A scalar operand must fit uchar (an integer from 0 to 255), -1 given
ValueError: Cannot contract axis 1 of the shape [2, 3] with axis 0 of the shape [2, 3]: the sizes must match
ValueError: OpenCL\DeviceArray::tensordot(): Argument #2 ($axes) must be between 0 and the smaller number of dimensions, 2, 3 given
ValueError: OpenCL\DeviceArray::tensordot(): Argument #2 ($axes) must have 2 elements, the axes of each array, 1 given
ValueError: OpenCL\DeviceArray::tensordot(): Argument #2 ($axes) must name the same number of axes of each array, 2 and 1 given
ValueError: OpenCL\DeviceArray::tensordot(): Argument #2 ($axes) must not name axis 0 twice
ValueError: A DeviceArray has at most 8 dimensions
