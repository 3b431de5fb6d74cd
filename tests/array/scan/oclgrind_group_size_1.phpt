--TEST--
Scans, picks and counts are right and free of races in work-groups of 1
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

require __DIR__ . '/order.inc';

simulate(1);
compare_scans();
compare_picks();
compare_bincounts();
?>
--EXPECT--
Groups of 1 on Oclgrind
scans compared
picks compared
bincounts compared
