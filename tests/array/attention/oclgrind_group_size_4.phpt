--TEST--
The GPU attention kernels have no data race or out-of-bounds access, in work-groups of up to 4
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../drivers/drivers.inc';
skip_without_oclgrind();
?>
--FILE--
<?php

require __DIR__ . '/attention.inc';

select_oclgrind(4);
mt_srand(4);
check_random_attention(12, [[1, 4, 5, 9], [1, 16, 17], [1, 4, 17], [3, 16]], 'float', ['bool', 'float']);
check_random_attention(2, [[5], [18], [4], [68]], 'half', [null], max_batch_rank: 0);
check_random_attention(2, [[1, 5], [1030], [2], [5]], 'float', ['bool'], max_batch_rank: 0);
?>
--EXPECT--
Groups of 4 on Oclgrind
12 results compared
2 results compared
2 results compared
