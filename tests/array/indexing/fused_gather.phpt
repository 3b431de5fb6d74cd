--TEST--
Fusing take() with its source, its indices or its consumer changes no result
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/fused_gather.inc';

compare_fused_gathers([3, 37]);
?>
--EXPECT--
ValueError: Index 2147483647 is out of range for axis 0 of the shape [7, 37]
ValueError: Index 2147483647 is out of range for axis 0 of the shape [7]
fused gathers compared
