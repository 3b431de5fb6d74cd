--TEST--
Device info is returned as an array or by name, as PHP's own types
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/info.inc';

foreach (cl_get_device_ids() as $device) {
    $read = fn ($name) => cl_get_device_info($device, $name);
    $ids[] = check_info_by_name($read, ['CL_DEVICE_', 'CL_'], ['global_free_memory_amd'])['id'];
}
print_json($ids === array_unique($ids));

$info = cl_get_device_info(get_device());
$keys = ['name', 'driver_version', 'type', 'global_mem_size', 'available', 'max_work_item_sizes', 'platform'];
foreach ([...$keys, 'parent_device'] as $key) {
    echo $key, ': ', get_debug_type($info[$key]), "\n";
}
print_json(count($info['max_work_item_sizes']) === $info['max_work_item_dimensions']);
print_json($info['partition_type']);
?>
--EXPECT--
true
name: string
driver_version: string
type: int
global_mem_size: int
available: bool
max_work_item_sizes: array
platform: resource (cl_platform)
parent_device: null
true
[]
