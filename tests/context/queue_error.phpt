--TEST--
Queue functions check their handles and properties
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
print_exception(fn () => cl_create_command_queue(get_device()));
print_exception(fn () => cl_create_command_queue($context, CL_QUEUE_PROFILING_ENABLE));
print_exception(fn () => cl_create_command_queue($context, null, 1 << 20));
print_exception(fn () => cl_create_command_queue($context, null, -1));
print_exception(fn () => cl_create_command_queue($context, null, [CL_QUEUE_PROFILING_ENABLE]));
print_exception(fn () => cl_create_command_queue($context, null, [CL_QUEUE_PROPERTIES => 'fast']));
print_exception(fn () => cl_create_command_queue($context, null, [CL_QUEUE_PROPERTIES => 1 << 20]));
print_exception(fn () => cl_flush($context));
print_exception(fn () => cl_finish(null));

echo "Properties that belong to an on-device queue\n";
foreach ([CL_QUEUE_ON_DEVICE, CL_QUEUE_ON_DEVICE_DEFAULT, [CL_QUEUE_SIZE => 1024]] as $properties) {
    print_exception(fn () => cl_create_command_queue($context, null, $properties));
}
?>
--EXPECTF--
TypeError: cl_create_command_queue(): Argument #1 ($context) must be a cl_context resource, cl_device resource given
TypeError: cl_create_command_queue(): Argument #2 ($device) must be a cl_device resource, int given
ValueError: cl_create_command_queue(): Argument #3 ($properties) must be a combination of CL_QUEUE_* flags
ValueError: cl_create_command_queue(): Argument #3 ($properties) must be a combination of CL_QUEUE_* flags
ValueError: cl_create_command_queue(): Argument #3 ($properties) must have as keys only the CL_* properties that this call supports
ValueError: cl_create_command_queue(): Argument #3 ($properties) must be a number for long, "fast" given
ValueError: cl_create_command_queue(): Argument #3 ($properties) must be a combination of CL_QUEUE_* flags
TypeError: cl_flush(): Argument #1 ($queue) must be a cl_command_queue resource, cl_context resource given
TypeError: cl_finish(): Argument #1 ($queue) must be a cl_command_queue resource, null given
Properties that belong to an on-device queue
OpenCL\OpenCLException: cl_create_command_queue(): CL_INVALID_%s
OpenCL\OpenCLException: cl_create_command_queue(): CL_INVALID_%s
OpenCL\OpenCLException: cl_create_command_queue(): CL_INVALID_%s
