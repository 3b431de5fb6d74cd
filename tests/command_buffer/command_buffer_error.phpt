--TEST--
Recording checks sizes, handles and sync points, and a rejected call records and runs nothing
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/command_buffer.inc';

$queue = cl_get_default_queue();
$kernel = create_affine_kernel();
$buffer = create_buffer([1, 2, 3, 4], 'int');
$other = create_buffer([0], 'int');
$foreign_context = cl_create_context(get_device());
$commands = cl_create_command_buffer($queue);

print_exception(fn () => cl_create_command_buffer($commands));
print_exception(fn () => cl_command_fill_buffer($queue, $buffer, 'a'));
print_exception(fn () => cl_enqueue_fill_buffer($commands, $buffer, 'a'));
print_exception(fn () => cl_command_nd_range_kernel($commands, $kernel, 4));
cl_set_kernel_args($kernel, $buffer, 0, 0);
print_exception(fn () => cl_command_nd_range_kernel($commands, $kernel, 4, 3));
print_exception(fn () => cl_command_nd_range_kernel($commands, $kernel, 1 << 24, 1 << 24));
print_exception(fn () => cl_command_nd_range_kernel($commands, $kernel, [4, 1], 2));
print_exception(fn () => cl_command_nd_range_kernel($commands, $kernel, 4, wait_for: [1]));
print_exception(fn () => cl_command_barrier_with_wait_list($commands, [cl_enqueue_marker_with_wait_list($queue)]));
print_exception(fn () => cl_command_copy_buffer($commands, $buffer, $other));
print_exception(fn () => cl_command_copy_buffer($commands, $buffer, $buffer, 0, 4, 8));
print_exception(fn () => cl_command_fill_buffer($commands, create_buffer([0], 'int', $foreign_context), 'a'));
print_exception(fn () => cl_command_fill_image($commands, $buffer, [0, 0, 0, 0]));
print_exception(fn () => cl_enqueue_command_buffer($commands));

record_affine($commands, $kernel, $buffer, 2, 0);
cl_command_copy_buffer($commands, $buffer, $other, size: 4);
cl_finalize_command_buffer($commands);
print_exception(fn () => cl_finalize_command_buffer($commands));
print_exception(fn () => cl_command_barrier_with_wait_list($commands));
print_exception(fn () => cl_enqueue_command_buffer($commands, cl_create_command_queue($foreign_context)));
print_exception(fn () => cl_enqueue_command_buffer($commands, wait_for: [1]));
print_exception(fn () => cl_get_command_buffer_info($commands, CL_QUEUE_CONTEXT));
$mapped = cl_enqueue_map_buffer($queue, $other, CL_MAP_WRITE, 'int');
print_exception(fn () => cl_enqueue_command_buffer($commands));
cl_enqueue_unmap_mem_object($queue, $mapped);

cl_enqueue_command_buffer($commands);
print_json([read_buffer($buffer, 'int'), read_buffer($other, 'int')]);
?>
--EXPECTF--
TypeError: cl_create_command_buffer(): Argument #1 ($queue) must be a cl_command_queue resource, %s given
TypeError: cl_command_fill_buffer(): Argument #1 ($command_buffer) must be a cl_command_buffer resource, %s given
TypeError: cl_enqueue_fill_buffer(): Argument #1 ($queue) must be a cl_command_queue resource, %s given
OpenCL\OpenCLException: cl_command_nd_range_kernel(): CL_INVALID_KERNEL_ARGS: argument 0 (int* x) of kernel affine is not set
OpenCL\OpenCLException: cl_command_nd_range_kernel(): CL_INVALID_WORK_GROUP_SIZE: the global size 4 is not a multiple of the local size 3 in dimension 0
OpenCL\OpenCLException: cl_command_nd_range_kernel(): CL_INVALID_WORK_GROUP_SIZE: a work-group of 16777216 items is more than the kernel's limit of %d on this device
ValueError: cl_command_nd_range_kernel(): Argument #4 ($local_size) must have as many dimensions as $global_size (2), 1 given
ValueError: cl_command_nd_range_kernel(): Argument #6 ($wait_for) must contain only sync points of the command buffer's earlier commands, 1 given
TypeError: cl_command_barrier_with_wait_list(): Argument #2 ($wait_for) %s
ValueError: cl_command_copy_buffer(): Argument #5 ($dst_offset) is out of range: 16 bytes at offset 0 do not fit a buffer of 4 bytes
OpenCL\OpenCLException: cl_command_copy_buffer(): CL_MEM_COPY_OVERLAP: the source and the destination overlap
ValueError: cl_command_fill_buffer(): Argument #2 ($buffer) must belong to the same context as the other arguments
TypeError: cl_command_fill_image(): Argument #2 ($image) must be an image, a buffer given
OpenCL\OpenCLException: cl_enqueue_command_buffer(): CL_INVALID_OPERATION: the command buffer is still recording; call cl_finalize_command_buffer() first
OpenCL\OpenCLException: cl_finalize_command_buffer(): CL_INVALID_OPERATION: the command buffer is already finalized
OpenCL\OpenCLException: cl_command_barrier_with_wait_list(): CL_INVALID_OPERATION: the command buffer is already finalized
ValueError: cl_enqueue_command_buffer(): Argument #2 ($queue) must belong to the same context as the other arguments
TypeError: cl_enqueue_command_buffer(): Argument #3 ($wait_for) must have as each element a cl_event resource, int given
ValueError: cl_get_command_buffer_info(): Argument #2 ($name) must be one of this call's CL_COMMAND_BUFFER_* constants
OpenCL\OpenCLException: cl_enqueue_command_buffer(): CL_INVALID_OPERATION: the memory is mapped for writing; call cl_enqueue_unmap_mem_object() first
[[2,4,6,8],[2]]
