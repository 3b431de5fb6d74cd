--TEST--
A transform that is too large throws before it allocates
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\Fft;

require __DIR__ . '/fft.inc';

$matrix = DeviceArray::zeros([2, 4], 'float');

print_exception(fn () => Fft::fftn($matrix, [2 ** 40, 2 ** 40]));
print_exception(fn () => Fft::irfft($matrix, 2 ** 48));
print_exception(fn () => Fft::fft($matrix, 2 ** 40 + 1)->compute());
?>
--EXPECTF--
ValueError: The shape [1099511627776, 1099511627776] is too large: an array has at most 2^48 elements
ValueError: The shape [2, 140737488355329] is too large: an array has at most 2^48 elements
OpenCL\OpenCLException: OpenCL\DeviceArray::compute(): CL_INVALID_BUFFER_SIZE: an array of %d bytes exceeds the device's maximum allocation size of %d
