--TEST--
cl_get_device_ids() requires a platform handle and a known device type
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

print_exception(fn () => cl_get_platform_ids(1));
print_exception(fn () => cl_get_device_ids(CL_DEVICE_TYPE_GPU));
print_exception(fn () => cl_get_device_ids(get_device()));
print_exception(fn () => cl_get_device_ids(null, 0));
print_exception(fn () => cl_get_device_ids(null, 1 << 20));
?>
--EXPECTF--
ArgumentCountError: cl_get_platform_ids() expects exactly 0 arguments, 1 given
TypeError: cl_get_device_ids(): Argument #1 ($platform) must be a cl_platform resource, int given
TypeError: cl_get_device_ids(): Argument #1 ($platform) must be a cl_platform resource, cl_device resource given
ValueError: cl_get_device_ids(): Argument #2 ($type) must be a combination of CL_DEVICE_TYPE_* constants
ValueError: cl_get_device_ids(): Argument #2 ($type) must be a combination of CL_DEVICE_TYPE_* constants
