--TEST--
bincount() rejects negative, floating-point and oversized labels, and weights of a different length
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$labels = DeviceArray::from([1, 0, 1], 'long');

print_exception(fn () => DeviceArray::from([1, -2], 'long')->bincount());
print_exception(fn () => DeviceArray::from([1, PHP_INT_MAX], 'long')->bincount());
print_exception(fn () => DeviceArray::from([1], 'float')->bincount());
print_exception(fn () => $labels->reshape([3, 1])->bincount());
print_exception(fn () => $labels->bincount(DeviceArray::zeros(2, 'float')));
print_exception(fn () => $labels->bincount(DeviceArray::zeros([3, 1, 1], 'float')));
print_exception(fn () => $labels->bincount(minLength: -1));
print_exception(fn () => $labels->bincount(minLength: PHP_INT_MAX));
print_exception(fn () => $labels->bincount(DeviceArray::zeros(3, 'float', cl_create_command_queue(cl_create_context(get_device())))));
?>
--EXPECT--
ValueError: Cannot count negative numbers, such as -2
ValueError: Cannot count up to 9223372036854775807: an array has at most 2^48 elements
TypeError: Cannot count float values; convert them with astype()
ValueError: Cannot count an array of the shape [3, 1]; flatten it with reshape(-1)
ValueError: OpenCL\DeviceArray::bincount(): Argument #1 ($weights) must have the shape [3] or [3, d], [2] given
ValueError: OpenCL\DeviceArray::bincount(): Argument #1 ($weights) must have the shape [3] or [3, d], [3, 1, 1] given
ValueError: OpenCL\DeviceArray::bincount(): Argument #2 ($minLength) must be at least 0, -1 given
ValueError: The shape [9223372036854775807] is too large: an array has at most 2^48 elements
ValueError: Cannot mix arrays of different contexts; move one with to()
