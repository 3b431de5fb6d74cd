--TEST--
The small tiles of the GPU GEMM have no data race or out-of-bounds access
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
putenv('OCLGRIND_COMPUTE_UNITS=16');
select_oclgrind(256);
mt_srand(1);
check_tile_configurations([
    '8 x 8' => [[9, 260], [260, 4]],
    '16 x 16' => [[3, 17, 132], [3, 132, 4]],
    '64 x 64' => [[68, 20], [20, 65]],
]);
?>
--EXPECT--
Groups of 256 on Oclgrind
8 x 8: 1 new kernel
16 x 16: 1 new kernel
64 x 64: 1 new kernel
