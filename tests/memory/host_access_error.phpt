--TEST--
Host access that a buffer's flags forbid is rejected
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$readable = cl_create_buffer($context, CL_MEM_HOST_READ_ONLY, data: 'a');
$writable = cl_create_buffer($context, CL_MEM_HOST_WRITE_ONLY, data: 'a');
$host_array = new HostArray(1, 'uchar');
print_exception(fn () => cl_enqueue_write_buffer($queue, $readable, 'b'));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $readable, 'b', [0], [0], [1]));
print_exception(fn () => cl_enqueue_map_buffer($queue, $readable, CL_MAP_WRITE, 'uchar'));
print_exception(fn () => cl_enqueue_read_buffer($queue, $writable, $host_array));
print_exception(fn () => cl_enqueue_read_buffer_rect($queue, $writable, $host_array, [0], [0], [1]));
print_exception(fn () => cl_enqueue_map_buffer($queue, $writable, CL_MAP_READ, 'uchar'));
print_exception(fn () => cl_enqueue_read_buffer($queue, cl_create_sub_buffer($writable, 0, 0), $host_array));
print_json([$host_array, read_buffer($readable, 'uchar')]);
?>
--EXPECTF--
OpenCL\OpenCLException: cl_enqueue_write_buffer(): CL_INVALID_OPERATION: %s
OpenCL\OpenCLException: cl_enqueue_write_buffer_rect(): CL_INVALID_OPERATION: %s
OpenCL\OpenCLException: cl_enqueue_map_buffer(): CL_INVALID_OPERATION: %s
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_INVALID_OPERATION: %s
OpenCL\OpenCLException: cl_enqueue_read_buffer_rect(): CL_INVALID_OPERATION: %s
OpenCL\OpenCLException: cl_enqueue_map_buffer(): CL_INVALID_OPERATION: %s
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_INVALID_OPERATION: %s
[[0],[97]]
