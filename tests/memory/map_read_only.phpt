--TEST--
A mapping for reading rejects writes, and leaves the buffer readable
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([1, 2, 3], 'int');
$first = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, 'int');
$second = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, 'int');
print_exception(fn () => $first[0] = 9);
print_exception(fn () => $first->view('uchar')->fill(9));
print_exception(fn () => cl_enqueue_read_buffer($queue, create_buffer([9, 9, 9], 'int'), $first));
print_json(read_buffer($buffer, 'int'));

cl_enqueue_unmap_mem_object($queue, $first);
cl_finish($queue);
print_json($second);
?>
--EXPECT--
ValueError: The memory of this HostArray is mapped for reading only; add CL_MAP_WRITE
ValueError: The memory of this HostArray is mapped for reading only; add CL_MAP_WRITE
ValueError: The memory of this HostArray is mapped for reading only; add CL_MAP_WRITE
[1,2,3]
[1,2,3]
