--TEST--
Products are correct at the edges of tiles, panels and partitions, and their bits do not depend on the layouts
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_on_oclgrind('is too slow for these sizes, and has smaller tests in this directory');
?>
--FILE--
<?php

require __DIR__ . '/gemm_property.inc';

mt_srand(1);
$edges = [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17, 31, 32, 33];
check_random_products(draw_sizes(60, $edges, $edges, $edges), max_batch_rank: 3);
check_random_products(draw_sizes(20, $edges, [...$edges, 130], $edges), get_widest_floating_type());
check_random_products(draw_sizes(12, [1, 5, 16, 35], [127, 128, 129, 512, 515], [1, 20, 68]), max_batch_rank: 1);
check_random_products(draw_sizes(6, [127, 128, 129, 132], [8, 17], [31, 128, 131, 260]), max_batch_rank: 1);
check_random_products([[1031, 9, 20], [13, 8, 1040], [520, 516, 2], [40, 600, 132]], max_batch_rank: 0);
check_random_products([[9001, 3, 16], [9001, 70, 13]], max_batch_rank: 0);
check_random_products([[3, 4097, 5], [4, 5000, 8]], max_batch_rank: 1);
print_json([is_library_loaded('openblas'), is_library_loaded('clblast')]);
?>
--EXPECT--
60 products compared
20 products compared
12 products compared
6 products compared
4 products compared
2 products compared
2 products compared
[false,false]
