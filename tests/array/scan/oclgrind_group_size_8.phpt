--TEST--
Scans are correct and free of data races with a work-group size of 8, which uses several levels of look-back
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../drivers/drivers.inc';
skip_without_oclgrind();
?>
--INI--
memory_limit=1G
--FILE--
<?php

require __DIR__ . '/scan.inc';

select_oclgrind(8);
compare_scans();
?>
--EXPECT--
Groups of 8 on Oclgrind
scans compared
