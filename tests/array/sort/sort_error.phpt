--TEST--
sort(), argsort() and topK() reject an invalid axis or k
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$matrix = DeviceArray::from([[1, 2], [3, 4]], 'float');

print_exception(fn () => $matrix->sort(2));
print_exception(fn () => $matrix->argsort(-3));
print_exception(fn () => $matrix->topK(1, 2));
print_exception(fn () => $matrix->topK(3));
print_exception(fn () => $matrix->topK(-1));
print_exception(fn () => DeviceArray::zeros(2 ** 47, 'float')->sort()->compute());
print_exception(fn () => DeviceArray::zeros(2 ** 47, 'float')->topK(1)[0]->compute());
?>
--EXPECTF--
ValueError: OpenCL\DeviceArray::sort(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::argsort(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, -3 given
ValueError: OpenCL\DeviceArray::topK(): Argument #2 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::topK(): Argument #1 ($k) must be between 0 and the axis's length of 2, 3 given
ValueError: OpenCL\DeviceArray::topK(): Argument #1 ($k) must be between 0 and the axis's length of 2, -1 given
OpenCL\OpenCLException: OpenCL\DeviceArray::compute(): CL_INVALID_BUFFER_SIZE: an array of 562949953421312 bytes exceeds the device's maximum allocation size of %d
OpenCL\OpenCLException: OpenCL\DeviceArray::compute(): CL_INVALID_BUFFER_SIZE: an array of 562949953421312 bytes exceeds the device's maximum allocation size of %d
