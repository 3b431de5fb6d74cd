--TEST--
cl_create_context_from_type() requires a device of the given type
--EXTENSIONS--
opencl
--SKIPIF--
<?php

if (cl_get_device_ids(type: CL_DEVICE_TYPE_CUSTOM)) {
    die('skip there is a custom device');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

print_exception(fn () => cl_create_context_from_type(0));
print_exception(fn () => cl_create_context_from_type(CL_DEVICE_TYPE_ALL, [CL_CONTEXT_PLATFORM => get_device()]));
print_exception(fn () => cl_create_context_from_type(CL_DEVICE_TYPE_CUSTOM));
print_exception(fn () => cl_create_context_from_type(CL_DEVICE_TYPE_CUSTOM, [CL_CONTEXT_PLATFORM => get_device_info('platform')]));
?>
--EXPECTF--
ValueError: cl_create_context_from_type(): Argument #1 ($type) must be a combination of CL_DEVICE_TYPE_* constants
TypeError: cl_create_context_from_type(): Argument #2 ($properties) must have as CL_CONTEXT_PLATFORM a cl_platform resource, cl_device resource given
OpenCL\OpenCLException: cl_create_context_from_type(): CL_DEVICE_NOT_FOUND: there is no device of this type; see cl_get_device_ids()
OpenCL\OpenCLException: cl_create_context_from_type(): CL_DEVICE_NOT_FOUND: there is no device of this type; see cl_get_device_ids()
