--TEST--
The CPU attention kernels are standard OpenCL C 1.2, and have no out-of-bounds access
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
require_once __DIR__ . '/../../drivers/drivers.inc';
require_once __DIR__ . '/../../faults/faults.inc';

putenv('FAULT_DRIVERS=' . OCLGRIND);
putenv('OCLGRIND_BUILD_OPTIONS=-cl-std=CL1.2 -include ' . dirname(__DIR__) . '/apple_prelude.cl');
use_fault_icd(cpu: 1);
echo 'Groups of ', get_group_size(), "\n";

mt_srand(1);
check_random_attention(6, [[9, 17], [7, 16, 19], [5, 17], [3, 18]], 'float', ['bool'], max_batch_rank: 1);
foreach ([[2, 67], [1, 515]] as [$row_count, $key_count]) {
    $create = fn ($length) => OpenCL\DeviceArray::uniform([$length, 19], 'float', $length)->astype('half');
    check_attention($create($row_count), $create($key_count), $create($key_count));
}
?>
--EXPECT--
Groups of 1
6 results compared
