--TEST--
cl_enqueue_copy_buffer() copies between buffers and within one
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$source = create_buffer([1, 2, 3, 4], 'uchar');
$target = cl_create_buffer($context, CL_MEM_READ_WRITE, 8);
cl_enqueue_copy_buffer($queue, $source, $target);
print_json(read_buffer($target, 'uchar'));
cl_enqueue_copy_buffer($queue, $source, $target, src_offset: 2, dst_offset: 6);
print_json(read_buffer($target, 'uchar'));
cl_enqueue_copy_buffer($queue, $source, $target, 1, 4, 1);
print_json(read_buffer($target, 'uchar'));

// Adjacent ranges do not overlap
cl_enqueue_copy_buffer($queue, $target, $target, 4, 0, 4);
print_json(read_buffer($target, 'uchar'));
?>
--EXPECT--
[1,2,3,4,0,0,0,0]
[1,2,3,4,0,0,3,4]
[1,2,3,4,2,0,3,4]
[2,0,3,4,2,0,3,4]
