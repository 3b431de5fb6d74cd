--TEST--
cl_create_command_queue_with_properties() checks its handles and properties
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
print_exception(fn () => cl_create_command_queue_with_properties(get_device()));
print_exception(fn () => cl_create_command_queue_with_properties($context, null, [CL_QUEUE_PROPERTIES => 1 << 20]));
?>
--EXPECT--
TypeError: cl_create_command_queue_with_properties(): Argument #1 ($context) must be a cl_context resource, cl_device resource given
ValueError: cl_create_command_queue_with_properties(): Argument #3 ($properties) must be a combination of CL_QUEUE_* flags
