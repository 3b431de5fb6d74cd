--TEST--
Map and unmap reject invalid flags, types, ranges and arrays
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([1, 2, 3], 'int');
print_exception(fn () => cl_enqueue_map_buffer($queue, $context, CL_MAP_READ, 'int'));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, 0, 'int'));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, 64, 'int'));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ | CL_MAP_WRITE_INVALIDATE_REGION, 'int'));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'integer'));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'long'));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int', -4, 8));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int', 4, 12));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int', PHP_INT_MAX, 4));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int', 8, -4));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int', 4, 0));

$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int');
$foreign_queue = cl_create_command_queue(cl_create_context(get_device()));
print_exception(fn () => cl_enqueue_unmap_mem_object($queue, new HostArray(3, 'int')));
print_exception(fn () => cl_enqueue_unmap_mem_object($queue, HostArray::pinned($context, 3, 'int')));
print_exception(fn () => cl_enqueue_unmap_mem_object($foreign_queue, $mapped));
print_exception(fn () => cl_enqueue_unmap_mem_object($queue, $mapped, [null]));
$mapped[0] = 10;
cl_enqueue_unmap_mem_object($queue, $mapped);
print_exception(fn () => cl_enqueue_unmap_mem_object($queue, $mapped));
print_json(read_buffer($buffer, 'int'));
?>
--EXPECTF--
TypeError: cl_enqueue_map_buffer(): Argument #2 ($buffer) %s
ValueError: cl_enqueue_map_buffer(): Argument #3 ($flags) %s
ValueError: cl_enqueue_map_buffer(): Argument #3 ($flags) %s
ValueError: cl_enqueue_map_buffer(): Argument #3 ($flags) %s
ValueError: cl_enqueue_map_buffer(): Argument #4 ($type) %s
ValueError: cl_enqueue_map_buffer(): Argument #4 ($type) %s
ValueError: cl_enqueue_map_buffer(): Argument #5 ($offset) %s
ValueError: cl_enqueue_map_buffer(): Argument #5 ($offset) %s
ValueError: cl_enqueue_map_buffer(): Argument #5 ($offset) %s
ValueError: cl_enqueue_map_buffer(): Argument #6 ($size) %s
ValueError: cl_enqueue_map_buffer(): Argument #6 ($size) %s
ValueError: cl_enqueue_unmap_mem_object(): Argument #2 ($mapped) %s
ValueError: cl_enqueue_unmap_mem_object(): Argument #2 ($mapped) %s
ValueError: cl_enqueue_unmap_mem_object(): Argument #2 ($mapped) %s
TypeError: cl_enqueue_unmap_mem_object(): Argument #3 ($wait_for) %s
ValueError: %s
[10,2,3]
