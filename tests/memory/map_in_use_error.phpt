--TEST--
The device cannot use a buffer that is mapped for writing
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('kernel void twice(global int *a) { a[get_global_id(0)] *= 2; }'), 'twice');
$buffer = create_buffer([1, 2], 'int');
$sub_buffer = cl_create_sub_buffer($buffer, 0, 0, 4);
$other = create_buffer([0, 0], 'int');
cl_set_kernel_args($kernel, $buffer);

$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int');
print_exception(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, 2));
print_exception(fn () => read_buffer($buffer, 'int'));
print_exception(fn () => cl_enqueue_write_buffer($queue, $sub_buffer, 'x'));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $buffer, $other));
print_exception(fn () => cl_enqueue_copy_buffer_rect($queue, $other, $buffer, [0], [0], [1]));
cl_enqueue_unmap_mem_object($queue, $mapped);

$mapped = cl_enqueue_map_buffer($queue, $sub_buffer, CL_MAP_WRITE, 'int');
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, 'x'));
cl_enqueue_unmap_mem_object($queue, $mapped);

cl_enqueue_nd_range_kernel($queue, $kernel, 2);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_OPERATION: the memory is mapped for writing; call cl_enqueue_unmap_mem_object() first
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_INVALID_OPERATION: the memory is mapped for writing; %s
OpenCL\OpenCLException: cl_enqueue_write_buffer(): CL_INVALID_OPERATION: the memory is mapped for writing; %s
OpenCL\OpenCLException: cl_enqueue_copy_buffer(): CL_INVALID_OPERATION: the memory is mapped for writing; %s
OpenCL\OpenCLException: cl_enqueue_copy_buffer_rect(): CL_INVALID_OPERATION: the memory is mapped for writing; %s
OpenCL\OpenCLException: cl_enqueue_fill_buffer(): CL_INVALID_OPERATION: the memory is mapped for writing; %s
[2,4]
