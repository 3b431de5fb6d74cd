--TEST--
matmul() and dot() reject incompatible shapes, and arrays of different contexts
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/matmul.inc';

$zeros = fn (...$shape) => DeviceArray::zeros($shape, 'float');
print_exception(fn () => $zeros(2, 3)->matmul($zeros(2, 3)));
print_exception(fn () => $zeros(3)->dot($zeros(1)));
print_exception(fn () => $zeros(3)->matmul($zeros()));
print_exception(fn () => $zeros(2, 3, 3)->dot($zeros(3)));
print_exception(fn () => $zeros(2, 3, 3)->matmul($zeros(4, 3, 3)));
print_exception(fn () => $zeros(1 << 30, 1)->matmul($zeros(1, 1 << 30)));
print_exception(fn () => $zeros(3)->matmul([1, 2, 3]));
$queue = cl_create_command_queue(cl_create_context(get_device()));
print_exception(fn () => $zeros(3)->matmul(DeviceArray::zeros(3, 'float', $queue)));
?>
--EXPECT--
ValueError: Cannot multiply the shapes [2, 3] and [2, 3]: the inner dimensions must match
ValueError: Cannot multiply the shapes [3] and [1]: the inner dimensions must match
ValueError: Cannot multiply the shapes [3] and []: each operand must have at least one axis; use * for a scalar
ValueError: Cannot multiply the shapes [2, 3, 3] and [3]: dot() takes vectors and matrices; use matmul() for batches
ValueError: The shapes [2] and [4] do not broadcast: from the last axis on, sizes must be equal or 1
ValueError: The shape [1073741824, 1073741824] is too large: an array has at most 2^48 elements
TypeError: OpenCL\DeviceArray::matmul(): Argument #1 ($b) must be of type OpenCL\DeviceArray, array given
ValueError: Cannot mix arrays of different contexts; move one with to()
