--TEST--
Oclgrind finds no data race or out-of-bounds access in the GPU kernels for transposes, narrow types and concatenation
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

require __DIR__ . '/layouts.inc';
require __DIR__ . '/../drivers/drivers.inc';

use_oclgrind();
check_layouts(1000);
?>
--EXPECT--
Oclgrind Simulator, in groups of at most 1024
true
[[0,0,0],[70,140,210],[0,0,0]]
[131070,65535,131070,"ulong"]
[-65536,-32768,-65536,"long"]
[2,1,2,"long"]
[true,true,true]
