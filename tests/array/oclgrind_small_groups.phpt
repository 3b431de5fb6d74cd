--TEST--
The GPU element-wise and reduction kernels are correct with a work-group size of 1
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

use_oclgrind(1);
echo check_kernel_kinds(), " values\n";
?>
--EXPECT--
Oclgrind Simulator, in groups of at most 1
29789 values
