--TEST--
A simulator that reports the GPU type is not selected as the default device, even if listed first
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/drivers.inc';

skip_without_oclgrind();
if (str_contains(get_device_info('name'), 'Oclgrind')) {
    die('skip the driver under test is the simulator');
}
?>
--INI--
opencl.device=
--ENV--
PHP_OPENCL_DEVICE=
--FILE--
<?php

require __DIR__ . '/drivers.inc';

add_oclgrind();
$gpus = array_map(fn ($gpu) => cl_get_device_info($gpu, CL_DEVICE_NAME), cl_get_device_ids(type: CL_DEVICE_TYPE_GPU));
print_json([in_array('Oclgrind Simulator', $gpus), get_device_info('name') === 'Oclgrind Simulator']);
?>
--EXPECT--
[true,false]
