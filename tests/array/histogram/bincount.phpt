--TEST--
bincount() matches the reference implementation
--EXTENSIONS--
opencl
--INI--
memory_limit=1G
--FILE--
<?php

require __DIR__ . '/histogram.inc';

compare_bincounts();
?>
--EXPECT--
bincounts compared
