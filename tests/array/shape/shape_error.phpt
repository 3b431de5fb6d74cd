--TEST--
The shape and index methods validate their arguments
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$a = DeviceArray::zeros([3, 4], 'int');

print_exception(fn () => $a->broadcastTo([3, 5]));
print_exception(fn () => $a->broadcastTo(4));
print_exception(fn () => $a->expandDims(3));
print_exception(fn () => $a->expandDims([0, -4]));
print_exception(fn () => $a->expandDims(range(0, 7)));
print_exception(fn () => $a->squeeze(0));
print_exception(fn () => $a->flip(range(0, 8)));
print_exception(fn () => $a->flip(['x']));
print_exception(fn () => $a->moveAxis([0, 1], 0));
print_exception(fn () => $a->diagonal(0, 1, -1));
print_exception(fn () => $a[0]->diagonal());
print_exception(fn () => $a->slidingWindow(2));
print_exception(fn () => $a->slidingWindow(4, 0));
print_exception(fn () => DeviceArray::zeros(2 ** 40, 'int')->slidingWindow(2 ** 39));
print_exception(fn () => $a->split(2));
print_exception(fn () => $a->split(0));
print_exception(fn () => $a->split([1, 'x', 2]));
print_exception(fn () => $a->roll([1, 2, 3], [0, 1]));
print_exception(fn () => $a->roll(1, 2));
print_exception(fn () => $a->tile(-1));
print_exception(fn () => $a->tile(2 ** 47));
print_exception(fn () => $a->repeat(-1));
print_exception(fn () => $a->repeat(PHP_INT_MAX));
print_exception(fn () => $a->repeat([1, 2], 0));
print_exception(fn () => $a->repeat([1, -2, 3], 0));
print_exception(fn () => $a->repeat($a->astype('float')));
print_exception(fn () => $a->pad(-1));
print_exception(fn () => $a->pad([1, 2, 3]));
print_exception(fn () => $a->pad([[1, 1], 2]));
print_exception(fn () => $a->pad([[1, 1], [1, 1], [1, 1]]));
print_exception(fn () => $a->pad(2 ** 40));
print_exception(fn () => $a->pad(1, 'mean'));
print_exception(fn () => $a[':0']->pad(1, 'edge'));
print_exception(fn () => $a->pad(1, value: 0.5));
print_exception(fn () => $a[0]->tril());
print_exception(fn () => $a->takeAlongAxis([0, 1]));
print_exception(fn () => $a->takeAlongAxis([[0], [1]]));
print_exception(fn () => $a->takeAlongAxis([[4]]));
print_exception(fn () => $a->takeAlongAxis(DeviceArray::from([[4]], 'int'))->toArray());
print_exception(fn () => DeviceArray::zeros([], 'int')->nonzero());
print_exception(fn () => $a->scatter([0], 1, 'mul'));
print_exception(fn () => $a->scatter([3], 1, 'add'));
print_exception(fn () => $a->scatter(DeviceArray::from([3], 'int'), 1, 'add')->toArray());
print_exception(fn () => $a->scatter([0], [1, 2], 'add'));
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::broadcastTo(): Argument #1 ($shape) must be a shape that [3, 4] broadcasts to, [3, 5] given
ValueError: OpenCL\DeviceArray::broadcastTo(): Argument #1 ($shape) must be a shape that [3, 4] broadcasts to, [4] given
ValueError: OpenCL\DeviceArray::expandDims(): Argument #1 ($axis) must name an axis of an array of 3 dimensions, 3 given
ValueError: OpenCL\DeviceArray::expandDims(): Argument #1 ($axis) must not name axis 0 twice
ValueError: A DeviceArray has at most 8 dimensions
ValueError: OpenCL\DeviceArray::squeeze(): Argument #1 ($axis) must name only axes of size 1 of the shape [3, 4]
ValueError: OpenCL\DeviceArray::flip(): Argument #1 ($axis) must have at most 8 elements
ValueError: OpenCL\DeviceArray::flip(): Argument #1 ($axis) must be a number for long, "x" given
ValueError: OpenCL\DeviceArray::moveAxis(): Argument #2 ($destination) must have 2 elements, one for each axis, 1 given
ValueError: OpenCL\DeviceArray::diagonal(): Argument #3 ($axis2) must name another axis than argument #2 ($axis1)
ValueError: OpenCL\DeviceArray::diagonal(): Argument #3 ($axis2) must name an axis of an array of 1 dimension, 1 given
ValueError: OpenCL\DeviceArray::slidingWindow(): Argument #1 ($length) must have 2 elements, one for each axis, 1 given
ValueError: OpenCL\DeviceArray::slidingWindow(): Argument #1 ($length) must be from 0 to the length 3 of axis 0, 4 given
ValueError: The shape [549755813889, 549755813888] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::split(): Argument #1 ($sections) must be a positive divisor of the axis length 3, 2 given
ValueError: OpenCL\DeviceArray::split(): Argument #1 ($sections) must be a positive divisor of the axis length 3, 0 given
ValueError: OpenCL\DeviceArray::split(): Argument #1 ($sections) must be a number for long, "x" given
ValueError: OpenCL\DeviceArray::roll(): Argument #1 ($shift) must have 2 elements, one for each axis, 3 given
ValueError: OpenCL\DeviceArray::roll(): Argument #2 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::tile(): Argument #1 ($repetitions) must be at least 0, -1 given
ValueError: The shape [3, 562949953421312] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::repeat(): Argument #1 ($repeats) must be at least 0, -1 given
ValueError: The shape [9223372036854775807] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::repeat(): Argument #1 ($repeats) must have the shape [1] or [3], [2] given
ValueError: Cannot repeat an element -2 times
TypeError: OpenCL\DeviceArray::repeat(): Argument #1 ($repeats) must have integer elements, float given
ValueError: OpenCL\DeviceArray::pad(): Argument #1 ($width) must have widths from 0 to 2^48, -1 given
ValueError: OpenCL\DeviceArray::pad(): Argument #1 ($width) must be a width, [$before, $after], or such a pair for each axis of the shape [3, 4]
ValueError: OpenCL\DeviceArray::pad(): Argument #1 ($width) must be a width, [$before, $after], or such a pair for each axis of the shape [3, 4]
ValueError: OpenCL\DeviceArray::pad(): Argument #1 ($width) must be a width, [$before, $after], or such a pair for each axis of the shape [3, 4]
ValueError: The shape [2199023255555, 2199023255556] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::pad(): Argument #2 ($mode) must be constant, edge, reflect or wrap, "mean" given
ValueError: OpenCL\DeviceArray::pad(): Argument #2 ($mode) must be constant to extend the empty axis 0
ValueError: OpenCL\DeviceArray::pad(): Argument #3 ($value) must fit int (an integer from -2147483648 to 2147483647), 0.5 given
ValueError: Cannot call tril() on the shape [4], which has fewer than 2 dimensions
ValueError: OpenCL\DeviceArray::takeAlongAxis(): Argument #1 ($indices) must have the dimensions of the shape [3, 4], and broadcast with it except along axis 1, [2] given
ValueError: OpenCL\DeviceArray::takeAlongAxis(): Argument #1 ($indices) must have the dimensions of the shape [3, 4], and broadcast with it except along axis 1, [2, 1] given
ValueError: Index 4 is out of range for axis 1 of the shape [3, 4]
ValueError: Index 4 is out of range for axis 1 of the shape [3, 4]
ValueError: Cannot call nonzero() on a DeviceArray of 0 dimensions
ValueError: OpenCL\DeviceArray::scatter(): Argument #3 ($reduce) must be add, min or max, "mul" given
ValueError: Index 3 is out of range for axis 0 of the shape [3, 4]
ValueError: Index 3 is out of range for axis 0 of the shape [3, 4]
ValueError: The shapes [1, 4] and [2] do not broadcast: from the last axis on, sizes must be equal or 1
