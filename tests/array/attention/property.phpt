--TEST--
attention() equals a reference at the edges of tiles, blocks and partitions, for any layout, mask and broadcast
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/attention.inc';

skip_on_oclgrind('is too slow for these sizes, and has smaller tests in this directory');
?>
--FILE--
<?php

require __DIR__ . '/attention.inc';

mt_srand(1);
$edges = [1, 2, 3, 4, 5, 7, 12, 15, 16, 17, 31, 32, 33];
$masks = [null, 'bool', 'float'];
check_random_attention(90, [$edges, $edges, $edges, $edges], 'float', $masks, max_batch_rank: 3);
check_random_attention(12, [[63, 64, 65, 130], [63, 64, 65, 130], [8, 20], [8, 20]], 'float', $masks, max_batch_rank: 1);
check_random_attention(12, [[1, 3, 18], [5, 40], [64, 65, 130], [64, 65, 129, 260]], 'float', $masks, max_batch_rank: 1);
check_random_attention(12, [[1, 2, 17], [256, 257, 1024, 1700], [4, 19], [4, 19]], 'float', $masks, max_batch_rank: 1);
check_random_attention(18, [[1, 1, 2, 8, 9], [9, 63, 64, 66, 600], [7, 16, 40], [7, 32, 40]], 'float', $masks);
check_random_attention(3, [[300], [280], [3], [5]], 'float', $masks, max_batch_rank: 0);
check_random_attention(3, [[1, 20], [20], [2100], [9]], 'float', $masks, max_batch_rank: 0);
check_random_attention(12, [$edges, $edges, $edges, $edges], 'half', ['half']);
check_random_attention(6, [[9, 20], $edges, [20], [20]], 'bfloat16', ['float']);
check_random_attention(12, [$edges, [...$edges, 1100], $edges, $edges], get_widest_floating_type(), ['bool']);
?>
--EXPECT--
90 results compared
12 results compared
12 results compared
12 results compared
18 results compared
3 results compared
3 results compared
12 results compared
6 results compared
12 results compared
