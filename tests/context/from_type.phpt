--TEST--
A context created from a device type contains one platform's devices of that type
--EXTENSIONS--
opencl
--INI--
opencl.device=
--ENV--
PHP_OPENCL_DEVICE=
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../device/devices.inc';

$default_platform = get_device_info('platform');
$context = cl_create_context_from_type(CL_DEVICE_TYPE_ALL, errcode: $code);
print_json([$code, cl_get_context_info($context, CL_CONTEXT_DEVICES) === cl_get_device_ids($default_platform)]);
print_json(compute_squares($context));

$pass_count = 0;
foreach (cl_get_device_ids() as $device) {
    ['platform' => $platform, 'type' => $type] = cl_get_device_info($device);
    $type &= ~CL_DEVICE_TYPE_DEFAULT;
    $context = cl_create_context_from_type($type, [CL_CONTEXT_PLATFORM => $platform]);
    $pass_count += cl_get_context_info($context, CL_CONTEXT_DEVICES) === cl_get_device_ids($platform, $type);
}
print_json($pass_count === count(cl_get_device_ids()));
?>
--EXPECT--
[0,true]
[0,1,4,9]
true
