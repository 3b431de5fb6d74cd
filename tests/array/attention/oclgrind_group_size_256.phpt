--TEST--
The GPU attention kernels have no data race or out-of-bounds access, in work-groups of up to 256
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

select_oclgrind(256);
mt_srand(256);
check_random_attention(2, [[66], [33], [4, 33], [5]], 'float', ['bool'], max_batch_rank: 0);
check_random_attention(1, [[9], [34], [8], [36]], 'double', ['double'], max_batch_rank: 0);
?>
--EXPECT--
Groups of 256 on Oclgrind
2 results compared
1 results compared
