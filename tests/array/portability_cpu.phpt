--TEST--
The CPU kernels are standard OpenCL C 1.2, and build with Apple's type macros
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

require __DIR__ . '/portability.inc';

check_portability(cpu: 1);
?>
--EXPECT--
The prelude rejects
int quad;
#define A(t) B(t)
element-wise: 2
exact: [1,-2,-1]
interleaved: 802
random: true
linspace: [0,2,5]
rows: [820,39,462]
columns: [31240,0,5738]
scan: 12502500
sort: [[1,0,2],1,[5000,4999]]
indexing: [81,[2,7,2],[2,2]]
bincount: [[1,0,2],[2,0,4]]
large bincount: 100001
matmul: 512
