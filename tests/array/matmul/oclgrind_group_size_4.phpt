--TEST--
The GPU GEMM has no data race or out-of-bounds access with a maximum work-group size of 4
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

select_oclgrind(4);
mt_srand(4);
$edges = [1, 3, 4, 5, 16, 17, 36];
check_random_products(draw_sizes(12, $edges, $edges, $edges), max_batch_rank: 1);
?>
--EXPECT--
Groups of 4 on Oclgrind
12 products compared
