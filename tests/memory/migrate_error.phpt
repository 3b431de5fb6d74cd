--TEST--
cl_enqueue_migrate_mem_objects() rejects handles of the wrong type and unknown flags
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([1], 'int');
print_exception(fn () => cl_enqueue_migrate_mem_objects($queue, [$buffer, $queue]));
print_exception(fn () => cl_enqueue_migrate_mem_objects($queue, [create_buffer([1], 'int', cl_create_context(get_device()))]));
print_exception(fn () => cl_enqueue_migrate_mem_objects($queue, [$buffer], 64));
$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int');
print_exception(fn () => cl_enqueue_migrate_mem_objects($queue, [$buffer]));
?>
--EXPECTF--
TypeError: cl_enqueue_migrate_mem_objects(): Argument #2 ($mem_objects) %s
ValueError: cl_enqueue_migrate_mem_objects(): Argument #2 ($mem_objects) %s
ValueError: cl_enqueue_migrate_mem_objects(): Argument #3 ($flags) %s
OpenCL\OpenCLException: cl_enqueue_migrate_mem_objects(): CL_INVALID_OPERATION: %s
