--TEST--
Sorts are correct and free of data races with a work-group size of 1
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

require __DIR__ . '/sort.inc';

select_oclgrind(1);
compare_sorts();
compare_top_k();
?>
--EXPECT--
Groups of 1 on Oclgrind
sorts compared
top-k compared
