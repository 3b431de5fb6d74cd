--TEST--
Reductions of random expressions along every axis match the reference implementation
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/property.inc';

$expected_counts = ['double, exact divide' => 2188, 'double' => 2187, 'float, exact divide' => 2188, 'float' => 2187];
check_random_expressions(5, 4, check_every_axis(...), $expected_counts);
?>
--EXPECT--
Checked the expected number of values
