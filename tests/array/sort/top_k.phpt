--TEST--
topK() matches the reference implementation
--EXTENSIONS--
opencl
--INI--
memory_limit=1G
--FILE--
<?php

require __DIR__ . '/sort.inc';

compare_top_k();
?>
--EXPECT--
top-k compared
