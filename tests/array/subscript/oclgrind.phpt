--TEST--
The sorted scatter and random subscripts are correct and free of data races on a simulated GPU
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../drivers/drivers.inc';
skip_without_oclgrind();
?>
--FILE--
<?php

namespace OpenCL\Tests\Subscripts;

require __DIR__ . '/../primitives.inc';
require __DIR__ . '/scatter.inc';

select_oclgrind(64);
compare_scatters();
compare_with_model(3, [3, 4, 3], 20);
?>
--EXPECT--
Groups of 64 on Oclgrind
add int [50]: ok
add int [50]: ok
min int [3000,2]: ok
max int [9]: ok
add float [50]: ok
add half [9,3]: ok
min float [9,35]: ok
add long [256,2]: ok
max char [70000]: ok
put char [300000]: ok
[4,4,3] compared
