--TEST--
cumsum() and scan() match the reference implementation
--EXTENSIONS--
opencl
--INI--
memory_limit=1G
--FILE--
<?php

require __DIR__ . '/scan.inc';

compare_scans();
?>
--EXPECT--
scans compared
