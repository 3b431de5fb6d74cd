--TEST--
Oclgrind finds no data race or out-of-bounds access in the GPU kernels of convolve() and resize()
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../drivers/drivers.inc';
skip_without_oclgrind();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/signal.inc';
require __DIR__ . '/../lengths.inc';
require __DIR__ . '/../../drivers/drivers.inc';

use_oclgrind(32);
check_convolution([2100], [2], 'same');
check_convolution([2, 2, 20], [70, 2], 'same');
check_convolution([3, 30, 3], [2, 4, 1], 'valid');
check_resizes(2);
?>
--EXPECT--
Oclgrind Simulator, in groups of at most 32
resizes compared
