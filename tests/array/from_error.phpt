--TEST--
from() reports ragged rows, out-of-range values and invalid types
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require __DIR__ . '/array.inc';

print_exception(fn () => DeviceArray::from([[1, 2], [3]], 'int'));
print_exception(fn () => DeviceArray::from([[[1], [2]], [[3], 4]], 'int'));
print_exception(fn () => DeviceArray::from([1, [2]], 'int'));
print_exception(fn () => DeviceArray::from([[], [1]], 'int'));
print_exception(fn () => DeviceArray::from([[1, 2], [3, 300]], 'uchar'));
print_exception(fn () => DeviceArray::from([1.5], 'int'));
print_exception(fn () => DeviceArray::from([1, null], 'float'));
print_exception(fn () => DeviceArray::from(['1,5'], 'float'));
print_exception(fn () => DeviceArray::from([[1, 2]], 'bool'));
print_exception(fn () => DeviceArray::from([DeviceArray::zeros(2, 'int')], 'int'));
print_exception(fn () => DeviceArray::from([[[[[[[[[1]]]]]]]]], 'int'));
$recursive = [&$recursive];
print_exception(fn () => DeviceArray::from($recursive, 'int'));
$recursive = null;
$oversized = array_fill(0, 4096, array_fill(0, 4096, array_fill(0, 4096, array_fill(0, 4096, [1, 2]))));
print_exception(fn () => DeviceArray::from($oversized, 'int'));

print_exception(fn () => DeviceArray::from([1]));
print_exception(fn () => DeviceArray::from([1], 'float32'));
print_exception(fn () => DeviceArray::from([1], 'float4'));
print_exception(fn () => DeviceArray::from('1', 'int'));
print_exception(fn () => DeviceArray::from(new HostArray(1, ['x' => 'int'])));
print_exception(fn () => DeviceArray::from(new HostArray(1, 'int2[2]')));
print_exception(fn () => DeviceArray::from([1], 'int', cl_get_default_context()));

$mapped = cl_enqueue_map_buffer(cl_get_default_queue(), create_buffer([1], 'int'), CL_MAP_READ, 'int');
cl_enqueue_unmap_mem_object(cl_get_default_queue(), $mapped);
print_exception(fn () => DeviceArray::from($mapped));
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be an array of 2 elements like the first, 1 given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1][1] must be an array of 1 element like the first, int given
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be a number for int, array given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be an array of 0 elements like the first, 1 given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1][1] must fit uchar (an integer from 0 to 255), 300 given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0] must fit int (an integer from -2147483648 to 2147483647), 1.5 given
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be a number for float, null given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0] must be a number for float, "1,5" given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0][1] must be a bool, 0 or 1
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0] must be a number for int, OpenCL\DeviceArray given
ValueError: A DeviceArray has at most 8 dimensions
ValueError: A DeviceArray has at most 8 dimensions
ValueError: The shape [4096, 4096, 4096, 4096, 2] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::from(): Argument #2 ($type) must be given for PHP values, which have no type of their own
ValueError: OpenCL\DeviceArray::from(): Argument #2 ($type) must be bool, char, uchar, short, ushort, int, uint, long, ulong, half, bfloat16, float, double, complex64 or complex128, "float32" given
ValueError: OpenCL\DeviceArray::from(): Argument #2 ($type) must be bool, char, uchar, short, ushort, int, uint, long, ulong, half, bfloat16, float, double, complex64 or complex128, "float4" given
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) must be of type Traversable|array, string given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) must have scalar or vector elements; see HostArray::view()
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) must have scalar or vector elements; see HostArray::view()
TypeError: OpenCL\DeviceArray::from(): Argument #3 ($queue) must be a cl_command_queue resource, cl_context resource given
ValueError: The memory of this HostArray has been unmapped
