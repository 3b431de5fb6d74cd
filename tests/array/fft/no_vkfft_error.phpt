--TEST--
Without VkFFT, a transform names the package, and the other methods work
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
if (OpenCL\Tests\Arrays\has_vkfft()) {
    die('skip the extension was built with VkFFT; configure it with --without-vkfft');
}
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\Fft;

require __DIR__ . '/fft.inc';

print_exception(fn () => Fft::fft(DeviceArray::zeros(4, 'float')));
print_json(Fft::fftShift(Fft::fftFreq(4)));
?>
--EXPECT--
OpenCL\OpenCLException: OpenCL\Fft::fft(): CL_INVALID_OPERATION: the extension was built without VkFFT; install it (Debian and Ubuntu: libvkfft-dev), and build the extension again
[-0.5,-0.25,0.0,0.25]
