--TEST--
A huge pitch is accepted if no row or slice uses it
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([0, 0, 0, 0], 'uchar');
$other = create_buffer([0, 0, 0, 0], 'uchar');
$host_array = new HostArray(4, 'uchar');
$huge = [1 << 60, 1 << 61, 1 << 60, 1 << 61];
cl_enqueue_write_buffer_rect($queue, $buffer, "\1\2", [1], [0], [2], ...$huge);
cl_enqueue_copy_buffer_rect($queue, $buffer, $other, [1], [2], [2], ...$huge);
cl_enqueue_read_buffer_rect($queue, $other, $host_array, [2], [0], [2], ...$huge);
print_json([read_buffer($buffer, 'uchar'), read_buffer($other, 'uchar'), $host_array]);
?>
--EXPECTF--
[[0,1,2,0],[0,0,1,2],[1,2,0,0]]
