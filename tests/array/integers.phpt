--TEST--
Integers wrap, x % 0 is 0, an oversized shift discards all bits, and signed and unsigned compare by value
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/edge_values.inc';

echo check_integer_edges(), " values\n";
?>
--EXPECT--
37632 values
