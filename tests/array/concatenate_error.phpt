--TEST--
concatenate() and stack() reject incompatible shapes and invalid axes
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$a = DeviceArray::zeros([2, 3], 'int');

print_exception(fn () => DeviceArray::concatenate([]));
print_exception(fn () => DeviceArray::concatenate([$a, [[1, 2, 3]]]));
print_exception(fn () => DeviceArray::concatenate([$a, $a->transpose()]));
print_exception(fn () => DeviceArray::concatenate([$a, $a[0]]));
print_exception(fn () => DeviceArray::concatenate([$a], 2));
print_exception(fn () => DeviceArray::concatenate([DeviceArray::zeros([], 'int')]));
print_exception(fn () => DeviceArray::concatenate(array_fill(0, 2, DeviceArray::zeros(2 ** 48, 'int'))));
print_exception(fn () => DeviceArray::stack([$a, $a->slice(1)]));
print_exception(fn () => DeviceArray::stack([$a], -4));
print_exception(fn () => DeviceArray::stack([DeviceArray::zeros(array_fill(0, 8, 1), 'int')]));
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::concatenate(): Argument #1 ($arrays) must contain at least one DeviceArray
TypeError: OpenCL\DeviceArray::concatenate(): Argument #1 ($arrays) must contain only DeviceArrays, array given
ValueError: OpenCL\DeviceArray::concatenate(): Argument #1 ($arrays) must contain arrays of the same shape except along the concatenation axis, [2, 3] and [3, 2] given
ValueError: OpenCL\DeviceArray::concatenate(): Argument #1 ($arrays) must contain arrays of the same shape except along the concatenation axis, [2, 3] and [3] given
ValueError: OpenCL\DeviceArray::concatenate(): Argument #2 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::concatenate(): Argument #2 ($axis) must name an axis of an array of 0 dimensions, 0 given
ValueError: The shape [562949953421312] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::stack(): Argument #1 ($arrays) must contain arrays of the same shape, [2, 3] and [1, 3] given
ValueError: OpenCL\DeviceArray::stack(): Argument #2 ($axis) must name an axis of an array of 3 dimensions, -4 given
ValueError: A DeviceArray has at most 8 dimensions
