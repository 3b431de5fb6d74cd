--TEST--
View methods validate their shape, axes and range
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$a = DeviceArray::zeros([3, 4], 'int');

print_exception(fn () => $a->reshape(11));
print_exception(fn () => $a->reshape([5, -1]));
print_exception(fn () => $a->reshape([-1, -1]));
print_exception(fn () => $a->reshape([-2, 6]));
print_exception(fn () => $a->reshape([2 ** 62, 4, -1]));
print_exception(fn () => $a->reshape([12, 1, 1, 1, 1, 1, 1, 1, 1]));
print_exception(fn () => $a->slice(3)->reshape([0, -1]));

print_exception(fn () => $a->transpose([0]));
print_exception(fn () => $a->transpose([0, 1, 0]));
print_exception(fn () => $a->transpose([1, -1]));
print_exception(fn () => $a->transpose([0, 2]));
print_exception(fn () => $a->transpose([0, 'x']));

print_exception(fn () => $a->slice(0, step: 0));
print_exception(fn () => $a->slice(0, axis: -3));
print_exception(fn () => DeviceArray::zeros([], 'int')->slice(0));
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must have the 12 elements of the shape [3, 4], [11] given
ValueError: OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must have the 12 elements of the shape [3, 4], [5, -1] given
ValueError: OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must have at most one size of -1
ValueError: OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must contain only integers of at least -1, -2 given
ValueError: The shape [4611686018427387904, 4, 1] is too large: an array has at most 2^48 elements
ValueError: A DeviceArray has at most 8 dimensions
ValueError: OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must have the 0 elements of the shape [0, 4], [0, -1] given
ValueError: OpenCL\DeviceArray::transpose(): Argument #1 ($axes) must name each of the 2 axes once
ValueError: OpenCL\DeviceArray::transpose(): Argument #1 ($axes) must name each of the 2 axes once
ValueError: OpenCL\DeviceArray::transpose(): Argument #1 ($axes) must name each of the 2 axes once
ValueError: OpenCL\DeviceArray::transpose(): Argument #1 ($axes) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::transpose(): Argument #1 ($axes) must be a number for long, "x" given
ValueError: OpenCL\DeviceArray::slice(): Argument #3 ($step) must not be 0
ValueError: OpenCL\DeviceArray::slice(): Argument #4 ($axis) must name an axis of an array of 2 dimensions, -3 given
ValueError: OpenCL\DeviceArray::slice(): Argument #4 ($axis) must name an axis of an array of 0 dimensions, 0 given
