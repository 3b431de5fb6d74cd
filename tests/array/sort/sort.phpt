--TEST--
sort() and argsort() match the reference implementation
--EXTENSIONS--
opencl
--INI--
memory_limit=1G
--FILE--
<?php

require __DIR__ . '/sort.inc';

compare_sorts();
?>
--EXPECT--
sorts compared
