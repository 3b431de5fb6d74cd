--TEST--
Oclgrind finds no data race or out-of-bounds access in the kernels of complex arrays
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../drivers/drivers.inc';
require __DIR__ . '/../../python.inc';
skip_without_oclgrind();
skip_without_numpy();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/layouts.inc';
require __DIR__ . '/../../drivers/drivers.inc';

putenv('OCLGRIND_DATA_RACES=1');
putenv('OCLGRIND_BUILD_OPTIONS=-cl-std=CL1.2 -include ' . dirname(__DIR__) . '/apple_prelude.cl');
add_oclgrind();
ini_set('opencl.device', 'Oclgrind');
echo get_device_info('name'), "\n";
check_layouts('complex64', 9, 37);
?>
--EXPECT--
Oclgrind Simulator
All results match
