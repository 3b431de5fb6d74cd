--TEST--
Fused and unfused evaluation of random expressions are bit-identical
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/property.inc';

$expected_counts = ['double, exact divide' => 6488, 'double' => 6488, 'float, exact divide' => 6488, 'float' => 6488];
check_random_expressions(2, 9, check_fusion(...), $expected_counts, is_inexact: true);
?>
--EXPECT--
Checked the expected number of values
