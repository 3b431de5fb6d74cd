--TEST--
cl_create_context() checks its devices, properties and callback
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

print_exception(fn () => cl_create_context([]));
print_exception(fn () => cl_create_context(null));
print_exception(fn () => cl_create_context(get_device_info('platform')));
print_exception(fn () => cl_create_context([get_device(), 1]));
print_exception(fn () => cl_create_context(get_device(), [CL_CONTEXT_PLATFORM, get_device_info('platform'), 0]));
print_exception(fn () => cl_create_context(get_device(), [CL_CONTEXT_PLATFORM => 12345]));
print_exception(fn () => cl_create_context(get_device(), callback: 'no_such_function'));
?>
--EXPECTF--
ValueError: cl_create_context(): Argument #1 ($devices) must contain at least one device
TypeError: cl_create_context(): Argument #1 ($devices) %s, null given
TypeError: cl_create_context(): Argument #1 ($devices) %s, cl_platform resource given
TypeError: cl_create_context(): Argument #1 ($devices) must have as each element a cl_device resource, int given
ValueError: cl_create_context(): Argument #2 ($properties) must have as keys only the CL_* properties that this call supports
TypeError: cl_create_context(): Argument #2 ($properties) must have as CL_CONTEXT_PLATFORM a cl_platform resource, int given
TypeError: cl_create_context(): Argument #3 ($callback) must be a valid callback or null, %s
