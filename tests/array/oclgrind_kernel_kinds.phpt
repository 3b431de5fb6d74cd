--TEST--
Oclgrind finds no data race or out-of-bounds access in the GPU element-wise and reduction kernels
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../drivers/drivers.inc';
skip_without_oclgrind();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/lengths.inc';
require __DIR__ . '/../drivers/drivers.inc';

use_oclgrind();
echo check_kernel_kinds() + check_lengths([16385]), " values\n";
?>
--EXPECT--
Oclgrind Simulator, in groups of at most 1024
62560 values
