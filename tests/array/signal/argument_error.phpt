--TEST--
convolve(), correlate() and resize() reject invalid arguments
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../array.inc';

$image = DeviceArray::zeros([4, 5], 'float');
$other_queue = cl_create_command_queue(cl_create_context([get_device()]), get_device());
$recursive = [1];
$recursive[0] = &$recursive;

print_exception(fn () => $image->convolve(3));
print_exception(fn () => $image->convolve([]));
print_exception(fn () => $image->convolve([[1, 2], [3]]));
print_exception(fn () => $image->correlate([1, 'two']));
print_exception(fn () => $image->astype('int')->convolve($recursive));
$recursive = null;
print_exception(fn () => $image->convolve([[[1]]]));
print_exception(fn () => $image->convolve(DeviceArray::zeros([], 'float')));
print_exception(fn () => $image->correlate(DeviceArray::zeros([1, 1, 1, 1], 'float')));
print_exception(fn () => $image->convolve([1], 'circular'));
print_exception(fn () => $image->convolve(DeviceArray::zeros([5, 4], 'float'), 'valid'));
print_exception(fn () => $image->convolve(DeviceArray::zeros(2, 'float', $other_queue)));
print_exception(fn () => DeviceArray::zeros([1 << 30, 1], 'float')->convolve(DeviceArray::zeros(1 << 30, 'float')));

print_exception(fn () => $image->resize(0, 1));
print_exception(fn () => $image->resize(1, PHP_INT_MAX));
print_exception(fn () => $image->resize(1_000_000_000, 1_000_000_000));
print_exception(fn () => $image->resize(1, 1, 'box'));
print_exception(fn () => $image[0]->resize(1, 1));
print_exception(fn () => $image[':0']->resize(1, 1));
print_exception(fn () => $image->astype('complex64')->resize(1, 1));
?>
--EXPECT--
TypeError: OpenCL\DeviceArray::convolve(): Argument #1 ($kernel) must be of type OpenCL\DeviceArray|array, int given
ValueError: OpenCL\DeviceArray::convolve(): Argument #1 ($kernel) must have 1 to 3 axes and at least one element, the shape [0] given
ValueError: OpenCL\DeviceArray::convolve(): Argument #1 ($kernel) at [1] must be an array of 2 elements like the first, 1 given
ValueError: OpenCL\DeviceArray::correlate(): Argument #1 ($kernel) at [1] must be a number for float, "two" given
ValueError: A DeviceArray has at most 8 dimensions
ValueError: OpenCL\DeviceArray::convolve(): Argument #1 ($kernel) must not have more axes than the array's shape [4, 5], the shape [1, 1, 1] given
ValueError: OpenCL\DeviceArray::convolve(): Argument #1 ($kernel) must have 1 to 3 axes and at least one element, the shape [] given
ValueError: OpenCL\DeviceArray::correlate(): Argument #1 ($kernel) must have 1 to 3 axes and at least one element, the shape [1, 1, 1, 1] given
ValueError: OpenCL\DeviceArray::convolve(): Argument #2 ($mode) must be full, same or valid, "circular" given
ValueError: In the mode valid, the array or the kernel must be at least as large as the other on every axis; the shapes are [4, 5] and [5, 4]
ValueError: Cannot mix arrays of different contexts; move one with to()
ValueError: The shape [1073741824, 1073741824] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::resize(): Argument #1 ($height) must be between 1 and 1000000000, 0 given
ValueError: OpenCL\DeviceArray::resize(): Argument #2 ($width) must be between 1 and 1000000000, 9223372036854775807 given
ValueError: The shape [1000000000, 1000000000] is too large: an array has at most 2^48 elements
ValueError: OpenCL\DeviceArray::resize(): Argument #3 ($filter) must be nearest, bilinear, bicubic or lanczos, "box" given
ValueError: Cannot resize the shape [5]; an image is [height, width] or [height, width, channels], with a height and width between 1 and 1000000000
ValueError: Cannot resize the shape [0, 5]; an image is [height, width] or [height, width, channels], with a height and width between 1 and 1000000000
TypeError: Cannot apply resize() to complex64 values; use real(), imag() or abs()
