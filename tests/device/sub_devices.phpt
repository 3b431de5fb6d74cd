--TEST--
A device is partitioned into sub-devices that run kernels
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/devices.inc';

if (!find_partitionable_device(CL_DEVICE_PARTITION_EQUALLY) || !find_partitionable_device(CL_DEVICE_PARTITION_BY_COUNTS)) {
    die('skip no device can be partitioned');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/devices.inc';

$parent_device = find_partitionable_device(CL_DEVICE_PARTITION_EQUALLY);
$compute_unit_count = cl_get_device_info($parent_device, CL_DEVICE_MAX_COMPUTE_UNITS);
$sub_devices = cl_create_sub_devices($parent_device, [CL_DEVICE_PARTITION_EQUALLY => 1], $code);
print_json([count($sub_devices) === $compute_unit_count, $sub_devices[0] !== $sub_devices[1], $code]);

$info = cl_get_device_info($sub_devices[1]);
print_json([$info['max_compute_units'], $info['parent_device'] === $parent_device]);
print_json($info['partition_type'] === [CL_DEVICE_PARTITION_EQUALLY => 1]);
print_json(cl_get_device_info($parent_device, CL_DEVICE_PARENT_DEVICE));

$parent_device = find_partitionable_device(CL_DEVICE_PARTITION_BY_COUNTS);
$sub_devices = cl_create_sub_devices($parent_device, [CL_DEVICE_PARTITION_BY_COUNTS => [1, 1]]);
print_json(array_map(fn ($sub_device) => cl_get_device_info($sub_device, CL_DEVICE_MAX_COMPUTE_UNITS), $sub_devices));
print_json(cl_get_device_info($sub_devices[0], CL_DEVICE_PARTITION_TYPE) === [CL_DEVICE_PARTITION_BY_COUNTS => [1, 1]]);

echo "A context keeps its sub-device alive\n";
$context = cl_create_context($sub_devices[1]);
unset($sub_devices);
print_json(compute_squares($context));
print_json(cl_get_device_info(cl_get_context_info($context, CL_CONTEXT_DEVICES)[0], CL_DEVICE_MAX_COMPUTE_UNITS));
?>
--EXPECT--
[true,true,0]
[1,true]
true
null
[1,1]
true
A context keeps its sub-device alive
[0,1,4,9]
1
