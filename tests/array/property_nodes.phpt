--TEST--
Random expressions of every type, with broadcasting and views, match the reference implementation
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/property.inc';

$expected_counts = ['double, exact divide' => 38460, 'double' => 38250, 'float, exact divide' => 33615, 'float' => 51015];
check_random_expressions(12, 15, check_nodes(...), $expected_counts);
?>
--EXPECT--
Checked the expected number of values
