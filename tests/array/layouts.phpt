--TEST--
Transposes, very short rows and their concatenation, and narrow types whose sums exceed 32 bits
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_on_oclgrind('is too slow for 80 million elements');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/layouts.inc';

// llvmpipe takes seconds for each sum of 80 million elements
check_layouts(is_llvmpipe() ? 100_000 : 40_000_000);
?>
--EXPECT--
true
[[0,0,0],[70,140,210],[0,0,0]]
[131070,65535,131070,"ulong"]
[-65536,-32768,-65536,"long"]
[2,1,2,"long"]
[true,true,true]
