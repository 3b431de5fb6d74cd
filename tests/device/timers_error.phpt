--TEST--
The timer functions require a device handle
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

print_exception(fn () => cl_get_host_timer(cl_get_default_context()));
print_exception(fn () => cl_get_device_and_host_timer(null));
?>
--EXPECT--
TypeError: cl_get_host_timer(): Argument #1 ($device) must be a cl_device resource, cl_context resource given
TypeError: cl_get_device_and_host_timer(): Argument #1 ($device) must be a cl_device resource, null given
