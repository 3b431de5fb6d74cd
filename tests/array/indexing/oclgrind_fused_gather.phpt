--TEST--
Fused gathers make no out-of-bounds or unaligned access, even for an index that is out of range
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../../drivers/drivers.inc';
skip_without_oclgrind();
?>
--FILE--
<?php
require __DIR__ . '/fused_gather.inc';

select_oclgrind(256);
compare_fused_gathers([6, 20]);
?>
--EXPECT--
Groups of 256 on Oclgrind
ValueError: Index 2147483647 is out of range for axis 0 of the shape [7, 20]
ValueError: Index 2147483647 is out of range for axis 0 of the shape [7]
fused gathers compared
