--TEST--
bincount() is correct and free of data races with a work-group size of 256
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

require __DIR__ . '/histogram.inc';

select_oclgrind(256);
compare_bincounts();
?>
--EXPECT--
Groups of 256 on Oclgrind
bincounts compared
