--TEST--
Fused sorts are correct and free of data races with a work-group size of 64
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../../drivers/drivers.inc';
skip_without_oclgrind();
?>
--FILE--
<?php
require __DIR__ . '/../fused_input.inc';

select_oclgrind(64);
compare_fused_sorts();
?>
--EXPECT--
Groups of 64 on Oclgrind
rank sort: 0 extra launches
radix sort: 0 extra launches
block select: 0 extra launches
radix select: 0 extra launches
gather: 0 extra launches
64-bit offset: 0 extra launches
half: 0 extra launches
