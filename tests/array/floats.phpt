--TEST--
Floating-point arithmetic, comparisons and rounding with NaN, infinities and signed zeros
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/edge_values.inc';

echo check_floating_edges() / (has_double() ? 3 : 2), " values of each type\n";
?>
--EXPECT--
16038 values of each type
