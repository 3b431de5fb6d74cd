--TEST--
Creating an on-device queue throws on a device that does not support it
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('max_on_device_queues')) {
    die('skip the device has on-device queues');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$flags = CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
print_exception(fn () => cl_create_command_queue($context, null, $flags));
print_json([cl_create_command_queue($context, null, [CL_QUEUE_PROPERTIES => $flags], $code), $code < 0]);
?>
--EXPECTF--
OpenCL\OpenCLException: cl_create_command_queue(): CL_INVALID_%s
[false,true]
