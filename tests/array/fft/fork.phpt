--TEST--
A transform throws in a forked child, with or without a cached plan
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/../../process/process.inc';
require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
skip_under_asan();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\Fft;

require __DIR__ . '/../../process/process.inc';
require __DIR__ . '/fft.inc';

$signal = create_signal([2, 128], 'float');
$expected = Fft::rfft($signal)->toArray();
$spectra = [Fft::rfft($signal), Fft::rfft($signal, 64)];

echo wait_for_child(fork_child(function () use ($spectra) {
    foreach ($spectra as $spectrum) {
        print_exception(fn () => $spectrum->compute());
    }
    return 7;
})), "\n";
var_dump($spectra[0]->toArray() === $expected);
?>
--EXPECTF--
OpenCL\OpenCLException: %sforked%s
OpenCL\OpenCLException: %sforked%s
exit 7
bool(true)
