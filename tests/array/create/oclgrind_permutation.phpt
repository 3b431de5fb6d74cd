--TEST--
permutation() has no data race on a simulated GPU, and gives the order of other devices
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../drivers/drivers.inc';
skip_without_oclgrind();
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../primitives.inc';

select_oclgrind(4);
print_json([DeviceArray::permutation(1, 1), DeviceArray::permutation(20, 3)]);
?>
--EXPECT--
Groups of 4 on Oclgrind
[[0],[4,2,6,0,5,13,11,19,16,17,8,12,15,1,9,18,10,7,3,14]]
