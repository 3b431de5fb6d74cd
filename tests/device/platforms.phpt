--TEST--
The platform and device lists are consistent with each other
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$platforms = cl_get_platform_ids();
print_json([array_is_list($platforms), array_unique(array_map('get_resource_type', $platforms))]);
print_json($platforms === cl_get_platform_ids());

$all_devices = [];
foreach ($platforms as $platform) {
    foreach (cl_get_device_ids($platform) as $device) {
        $all_devices[] = cl_get_device_info($device, CL_DEVICE_PLATFORM) === $platform ? $device : null;
    }
}
print_json($all_devices === cl_get_device_ids());
print_json(array_unique(array_map('get_resource_type', $all_devices)));

foreach ([CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR] as $type) {
    $matching = array_filter($all_devices, fn ($device) => cl_get_device_info($device, CL_DEVICE_TYPE) & $type);
    print_json(cl_get_device_ids(type: $type) === array_values($matching));
}
print_json(count(cl_get_device_ids(get_device_info('platform'), CL_DEVICE_TYPE_DEFAULT)));
?>
--EXPECT--
[true,["cl_platform"]]
true
true
["cl_device"]
true
true
true
1
