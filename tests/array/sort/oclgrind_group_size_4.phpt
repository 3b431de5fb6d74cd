--TEST--
Sorts are right and free of races in work-groups of 4, which never wait for each other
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

simulate(4);
compare_sorts();
compare_tops();
?>
--EXPECT--
Groups of 4 on Oclgrind
sorts compared
tops compared
