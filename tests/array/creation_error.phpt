--TEST--
The factory methods validate their shapes, types and values
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

print_exception(fn () => DeviceArray::zeros(-1, 'int'));
print_exception(fn () => DeviceArray::zeros([2, -1], 'int'));
print_exception(fn () => DeviceArray::zeros([1.5], 'int'));
print_exception(fn () => DeviceArray::zeros([[2]], 'int'));
print_exception(fn () => DeviceArray::zeros(array_fill(0, 9, 1), 'int'));
print_exception(fn () => DeviceArray::zeros(2 ** 48 + 1, 'int'));
print_exception(fn () => DeviceArray::zeros([2 ** 32, 0, 2 ** 32], 'int'));
print_exception(fn () => DeviceArray::zeros(1, "int\0"));
print_exception(fn () => DeviceArray::full(1, 256, 'uchar'));
print_exception(fn () => DeviceArray::full(1, [1], 'int'));
print_exception(fn () => DeviceArray::full(1, 2, 'bool'));

print_exception(fn () => DeviceArray::arange(0, 1, 0, 'int'));
print_exception(fn () => DeviceArray::arange(0, 1, 0.5, 'int'));
print_exception(fn () => DeviceArray::arange(0, INF, 1, 'float'));
print_exception(fn () => DeviceArray::arange(-1, 5, 1, 'uint'));
print_exception(fn () => DeviceArray::arange(0, 257, 1, 'uchar'));
print_exception(fn () => DeviceArray::arange(PHP_INT_MIN, PHP_INT_MAX, 1, 'long'));
print_exception(fn () => DeviceArray::linspace(NAN, 1, 2, 'float'));
print_exception(fn () => DeviceArray::linspace(0, 1, -1, 'float'));
print_exception(fn () => DeviceArray::linspace(0, 1e6, 2, 'half'));

print_exception(fn () => DeviceArray::normal(1, 'int'));
print_exception(fn () => DeviceArray::uniform(1, 'float', 'seed'));

$queue = cl_create_command_queue(cl_get_default_context());
cl_release($queue);
print_exception(fn () => DeviceArray::uniform(1, 'float', queue: $queue));
print_exception(fn () => new DeviceArray());
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::zeros(): Argument #1 ($shape) must be at least 0, -1 given
ValueError: OpenCL\DeviceArray::zeros(): Argument #1 ($shape) must contain only integers of at least 0, -1 given
ValueError: OpenCL\DeviceArray::zeros(): Argument #1 ($shape) must fit long (an integer from -9223372036854775808 to 9223372036854775807), 1.5 given
TypeError: OpenCL\DeviceArray::zeros(): Argument #1 ($shape) must be a number for long, array given
ValueError: A DeviceArray has at most 8 dimensions
ValueError: The shape [281474976710657] is too large: an array has at most 2^48 elements
ValueError: The shape [4294967296, 0, 4294967296] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::zeros(): Argument #2 ($type) must be bool, char, uchar, short, ushort, int, uint, long, ulong, half, bfloat16, float, double, complex64 or complex128, "int" given
ValueError: OpenCL\DeviceArray::full(): Argument #2 ($value) must fit uchar (an integer from 0 to 255), 256 given
TypeError: OpenCL\DeviceArray::full(): Argument #2 ($value) must be a number for int, array given
ValueError: OpenCL\DeviceArray::full(): Argument #2 ($value) must be a bool, 0 or 1
ValueError: OpenCL\DeviceArray::arange(): Argument #3 ($step) must not be 0
ValueError: OpenCL\DeviceArray::arange(): Argument #3 ($step) must fit long (an integer from -9223372036854775808 to 9223372036854775807), 0.5 given
ValueError: OpenCL\DeviceArray::arange(): Argument #2 ($stop) must be finite
ValueError: OpenCL\DeviceArray::arange(): Argument #1 ($start) must fit uint (an integer from 0 to 4294967295), -1 given
ValueError: OpenCL\DeviceArray::arange(): Argument #2 ($stop) must fit uchar (an integer from 0 to 255), 256 given
ValueError: The shape [9223372036854775807] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::linspace(): Argument #1 ($start) must be finite
ValueError: OpenCL\DeviceArray::linspace(): Argument #3 ($count) must be at least 0, -1 given
ValueError: OpenCL\DeviceArray::linspace(): Argument #2 ($stop) must fit half (at most 65504 in magnitude), 1000000.0 given
ValueError: OpenCL\DeviceArray::normal(): Argument #2 ($type) must be half, bfloat16, float or double
TypeError: OpenCL\DeviceArray::uniform(): Argument #3 ($seed) must be of type ?int, string given
TypeError: OpenCL\DeviceArray::uniform(): Argument #4 ($queue) must be a cl_command_queue resource, released resource given
Error: Call to private OpenCL\DeviceArray::__construct() from global scope
