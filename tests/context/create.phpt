--TEST--
A context is created from one device or a list, with or without properties
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../device/devices.inc';

$properties = [CL_CONTEXT_PLATFORM => get_device_info('platform')];
$contexts = [
    cl_create_context(get_device()),
    cl_create_context(['any key' => get_device()], []),
    cl_create_context([get_device(), get_device()]),
    cl_create_context(get_device(), $properties, errcode: $code),
];
foreach ($contexts as $context) {
    print_json([get_resource_type($context), cl_get_context_info($context, CL_CONTEXT_DEVICES) === [get_device()]]);
}
print_json([$code, cl_get_context_info($context, CL_CONTEXT_PROPERTIES) === $properties]);
print_json([$contexts[0] === $contexts[1], $contexts[0] === cl_get_default_context()]);
print_json(compute_squares($context));
?>
--EXPECT--
["cl_context",true]
["cl_context",true]
["cl_context",true]
["cl_context",true]
[0,true]
[false,false]
[0,1,4,9]
