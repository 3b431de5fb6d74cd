--TEST--
Every device has the vendor-specific keys, with a value if it supports the extension
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$extensions = [
    'warp_size_nv' => 'cl_nv_device_attribute_query',
    'compute_capability_major_nv' => 'cl_nv_device_attribute_query',
    'board_name_amd' => 'cl_amd_device_attribute_query',
    'num_slices_intel' => 'cl_intel_device_attribute_query',
    'sub_group_sizes_intel' => 'cl_intel_required_subgroup_size',
    'uuid_khr' => 'cl_khr_device_uuid',
    'driver_uuid_khr' => 'cl_khr_device_uuid',
    'pci_bus_info_khr' => 'cl_khr_pci_bus_info',
];
$invalid_keys = [];
foreach (cl_get_device_ids() as $device) {
    $info = cl_get_device_info($device);
    foreach ($extensions as $key => $extension) {
        $is_supported = in_array($extension, explode(' ', $info['extensions']));
        if (!array_key_exists($key, $info) || ($is_supported && $info[$key] === null)) {
            $invalid_keys[] = $key;
        }
    }
}
print_json($invalid_keys);
print_json(json_encode(array_filter($info, fn ($value) => !is_resource($value))) !== false);
?>
--EXPECT--
[]
true
