--TEST--
The methods of Fft reject invalid lengths, axes, types and norms
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\Fft;

require __DIR__ . '/fft.inc';

$matrix = DeviceArray::zeros([2, 4], 'float');

print_exception(fn () => Fft::fft(1));
print_exception(fn () => Fft::fftn([[1, 2], [3]]));
print_exception(fn () => Fft::fftShift([1, 'x']));
print_exception(fn () => Fft::fft($matrix, 0));
print_exception(fn () => Fft::ifft($matrix, -1));
print_exception(fn () => Fft::irfft($matrix, PHP_INT_MAX));
print_exception(fn () => Fft::fft($matrix, axis: 2));
print_exception(fn () => Fft::fft($matrix, norm: 'unitary'));
print_exception(fn () => Fft::fft(DeviceArray::zeros([2, 0], 'float')));
print_exception(fn () => Fft::irfft(DeviceArray::zeros(1, 'complex64')));
print_exception(fn () => Fft::rfft(DeviceArray::zeros(4, 'complex64')));
print_exception(fn () => Fft::fft(DeviceArray::zeros([], 'float')));
print_exception(fn () => Fft::fftn(DeviceArray::zeros([], 'float')));
print_exception(fn () => Fft::fftn($matrix, []));
print_exception(fn () => Fft::fftn($matrix, axes: []));
print_exception(fn () => Fft::fftn($matrix, [2, 0]));
print_exception(fn () => Fft::fftn($matrix, [2, 'x']));
print_exception(fn () => Fft::ifftn($matrix, [2, 2, 2]));
print_exception(fn () => Fft::rfftn($matrix, [2], [0, 1]));
print_exception(fn () => Fft::irfftn($matrix, axes: [1, -1]));
print_exception(fn () => Fft::fftFreq(0));
print_exception(fn () => Fft::fftFreq(4, 0));
print_exception(fn () => Fft::rfftFreq(4, NAN));
print_exception(fn () => Fft::rfftFreq(4, type: 'int'));
print_exception(fn () => Fft::fftShift($matrix, 2));
print_exception(fn () => Fft::ifftShift($matrix, [0, 0]));
print_exception(fn () => new Fft());
?>
--EXPECTF--
TypeError: OpenCL\Fft::fft(): Argument #1 ($array) must be of type OpenCL\DeviceArray|array, int given
ValueError: OpenCL\Fft::fftn(): Argument #1 ($array) at [1] must be an array of 2 elements like the first, 1 given
ValueError: OpenCL\Fft::fftShift(): Argument #1 ($array) at [1] must be a number for %r(double|float)%r, "x" given
ValueError: OpenCL\Fft::fft(): Argument #2 ($length) must be between 1 and 281474976710656, 0 given
ValueError: OpenCL\Fft::ifft(): Argument #2 ($length) must be between 1 and 281474976710656, -1 given
ValueError: OpenCL\Fft::irfft(): Argument #2 ($length) must be between 1 and 281474976710656, 9223372036854775807 given
ValueError: OpenCL\Fft::fft(): Argument #3 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\Fft::fft(): Argument #4 ($norm) must be "backward", "ortho" or "forward"
ValueError: OpenCL\Fft::fft(): Argument #1 ($array) must have at least 1 element on axis 1 unless a length is given, the shape [2, 0] given
ValueError: OpenCL\Fft::irfft(): Argument #1 ($array) must have at least 2 elements on axis 0 unless a length is given, the shape [1] given
TypeError: OpenCL\Fft::rfft(): Argument #1 ($array) must have a real type, complex64 given
ValueError: OpenCL\Fft::fft(): Argument #3 ($axis) must name an axis of an array of 0 dimensions, -1 given
ValueError: OpenCL\Fft::fftn(): Argument #1 ($array) must have at least one axis
ValueError: OpenCL\Fft::fftn(): Argument #2 ($shape) must have at least one axis
ValueError: OpenCL\Fft::fftn(): Argument #3 ($axes) must have at least one axis
ValueError: OpenCL\Fft::fftn(): Argument #2 ($shape) must contain lengths between 1 and 281474976710656, 0 given
ValueError: OpenCL\Fft::fftn(): Argument #2 ($shape) must be a number for long, "x" given
ValueError: OpenCL\Fft::ifftn(): Argument #2 ($shape) must have 2 elements, one for each axis, 3 given
ValueError: OpenCL\Fft::rfftn(): Argument #2 ($shape) must have 2 elements, one for each axis, 1 given
ValueError: OpenCL\Fft::irfftn(): Argument #3 ($axes) must not name axis 1 twice
ValueError: OpenCL\Fft::fftFreq(): Argument #1 ($length) must be between 1 and 281474976710656, 0 given
ValueError: OpenCL\Fft::fftFreq(): Argument #2 ($spacing) must be finite and not 0
ValueError: OpenCL\Fft::rfftFreq(): Argument #2 ($spacing) must be finite and not 0
ValueError: OpenCL\Fft::rfftFreq(): Argument #3 ($type) must be a real floating-point type, int given
ValueError: OpenCL\Fft::fftShift(): Argument #2 ($axes) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\Fft::ifftShift(): Argument #2 ($axes) must not name axis 0 twice
Error: Call to private OpenCL\Fft::__construct() from global scope
