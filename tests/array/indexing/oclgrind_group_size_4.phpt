--TEST--
Gather, scatter and compaction are correct and free of data races with a work-group size of 4, which disables look-back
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

require __DIR__ . '/indexing.inc';

select_oclgrind(4);
compare_indexing();
?>
--EXPECT--
Groups of 4 on Oclgrind
indexing compared
