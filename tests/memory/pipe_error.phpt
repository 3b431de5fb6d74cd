--TEST--
A pipe requires sizes within the device's limits, and is not accepted as a buffer
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_without('pipe_max_packet_size', 'pipes');
if (get_device_info('pipe_support') === false) {
    die('skip the device has no pipes');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$pipe = cl_create_pipe($context, 0, 4, 16);
print_exception(fn () => cl_create_pipe($queue, 0, 4, 16));
print_exception(fn () => cl_create_pipe($context, CL_MEM_USE_HOST_PTR, 4, 16));
print_exception(fn () => cl_create_pipe($context, 0, 0, 16));
print_exception(fn () => cl_create_pipe($context, 0, 4, -1));
print_exception(fn () => cl_create_pipe($context, 0, get_device_info('pipe_max_packet_size') + 1, 16));
print_exception(fn () => cl_create_pipe($context, 0, 4, (1 << 32) + 16));
print_exception(fn () => cl_get_pipe_info(create_buffer([1], 'int')));
print_exception(fn () => cl_get_pipe_info($pipe, CL_MEM_SIZE));
print_exception(fn () => cl_enqueue_write_buffer($queue, $pipe, 'x'));
print_exception(fn () => cl_create_sub_buffer($pipe, 0, 0));
?>
--EXPECTF--
TypeError: cl_create_pipe(): Argument #1 ($context) %s
ValueError: cl_create_pipe(): Argument #2 ($flags) %s
ValueError: cl_create_pipe(): Argument #3 ($packet_size) %s
ValueError: cl_create_pipe(): Argument #4 ($max_packets) %s
OpenCL\OpenCLException: cl_create_pipe(): CL_INVALID_PIPE_SIZE: %s
OpenCL\OpenCLException: cl_create_pipe(): CL_INVALID_PIPE_SIZE: %s
TypeError: cl_get_pipe_info(): Argument #1 ($pipe) %s
ValueError: cl_get_pipe_info(): Argument #2 ($name) %s
TypeError: cl_enqueue_write_buffer(): Argument #2 ($buffer) %s
TypeError: cl_create_sub_buffer(): Argument #1 ($buffer) %s
