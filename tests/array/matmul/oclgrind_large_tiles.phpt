--TEST--
The large tiles of the GPU GEMM have no data race or out-of-bounds access
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../drivers/drivers.inc';
skip_without_oclgrind();
?>
--FILE--
<?php

require __DIR__ . '/gemm_property.inc';
require __DIR__ . '/../primitives.inc';

// The more compute units there are to occupy, the smaller the tiles
putenv('OCLGRIND_COMPUTE_UNITS=1');
select_oclgrind(256);
mt_srand(1);
check_tile_configurations([
    '32 x 32' => [[2, 4, 68], [2, 68, 3]],
    '128 x 32' => [[132, 36], [36, 4]],
    '32 x 128' => [[4, 36], [36, 132]],
    '64 x 128' => [[68, 12], [12, 132]],
]);
?>
--EXPECT--
Groups of 256 on Oclgrind
32 x 32: 1 new kernel
128 x 32: 1 new kernel
32 x 128: 1 new kernel
64 x 128: 1 new kernel
