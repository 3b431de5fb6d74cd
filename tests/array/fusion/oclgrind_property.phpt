--TEST--
Oclgrind finds no data race or out-of-bounds access in the fused kernels of random graphs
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

require __DIR__ . '/fusion.inc';
require __DIR__ . '/../lengths.inc';
require __DIR__ . '/../../drivers/drivers.inc';

use_oclgrind();
echo check_random_graphs(range(11, 14), 8), " values\n";
?>
--EXPECT--
Oclgrind Simulator, in groups of at most 1024
344 values
