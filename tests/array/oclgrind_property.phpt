--TEST--
Oclgrind finds no data race or out-of-bounds access in random expressions
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../drivers/drivers.inc';
skip_without_oclgrind();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/property.inc';
require __DIR__ . '/lengths.inc';
require __DIR__ . '/../drivers/drivers.inc';

use_oclgrind();
$expected_counts = ['double, exact divide' => 17531, 'double' => 16494, 'float, exact divide' => 20930, 'float' => 20930];
check_random_expressions(5, 10, fn ($expression) => check_nodes($expression) + check_every_axis($expression), $expected_counts);
?>
--EXPECT--
Oclgrind Simulator, in groups of at most 1024
Checked the expected number of values
