--TEST--
cl_create_pipe() throws on a device without pipes
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('pipe_support') ?? get_device_info('pipe_max_packet_size')) {
    die('skip the device has pipes');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();

print_exception(fn () => cl_create_pipe($context, 0, 4, 16));
print_json([cl_create_pipe($context, 0, 4, 16, $errcode), $errcode === CL_INVALID_OPERATION]);
?>
--EXPECTF--
OpenCL\OpenCLException: cl_create_pipe(): CL_INVALID_OPERATION: %s
[false,true]
