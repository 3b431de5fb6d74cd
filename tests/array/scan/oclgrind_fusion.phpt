--TEST--
Fused scans are correct and free of data races with a work-group size of 64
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
compare_fused_scans();
?>
--EXPECT--
Groups of 64 on Oclgrind
one element: 0 extra launches
short rows: 0 extra launches
long rows: 0 extra launches
reversed view: 0 extra launches
contiguous view: 0 extra launches
64-bit offset: 0 extra launches
bool: 0 extra launches
