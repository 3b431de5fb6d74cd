--TEST--
Only an on-device queue becomes the device's default
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

[$context, $queue] = [cl_get_default_context(), cl_get_default_queue()];
print_exception(fn () => cl_set_default_device_command_queue($context, $queue, get_device()));
print_exception(fn () => cl_set_default_device_command_queue($context, get_device(), $queue));
?>
--EXPECTF--
TypeError: cl_set_default_device_command_queue(): Argument #2 ($device) must be a cl_device resource, cl_command_queue resource given
%s: cl_set_default_device_command_queue(): %s
