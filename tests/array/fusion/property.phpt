--TEST--
Fused and unfused evaluation of random graphs are bit-identical
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/fusion.inc';

echo check_random_graphs(range(1, 8), 10), " values\n";
?>
--EXPECT--
3308 values
