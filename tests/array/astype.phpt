--TEST--
astype() wraps, saturates and rounds once, for every pair of types
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/edge_values.inc';

// Each of the 3 floating-point types has 27 edge values, and each of the 9 other types has 16
print_json(check_conversions() === (has_double() ? 12 * 225 : 11 * 198));
?>
--EXPECT--
true
