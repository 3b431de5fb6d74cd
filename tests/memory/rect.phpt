--TEST--
Rectangles are written, read and copied, with pitches that default to the region
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();

function show_rows($buffer, $width)
{
    echo implode(' ', str_split(strtr(pack('C*', ...read_buffer($buffer, 'uchar')), "\0", '.'), $width)), "\n";
}

$grid = cl_create_buffer($context, CL_MEM_READ_WRITE, 12);
cl_enqueue_write_buffer_rect($queue, $grid, 'abcd', [1, 1], [0, 0], [2, 2], buffer_row_pitch: 4);
show_rows($grid, 4);

$host_array = HostArray::fromBytes('------', 'uchar');
cl_enqueue_read_buffer_rect($queue, $grid, $host_array, [2, 1], [1], [1, 2], 4, host_row_pitch: 3, blocking: false);
echo $host_array->toBytes(), "\n";

$packed = cl_create_buffer($context, CL_MEM_READ_WRITE, 6);
cl_enqueue_copy_buffer_rect($queue, $grid, $packed, [1, 1], [0], [3, 2], src_row_pitch: 4);
show_rows($packed, 3);

// The source and destination columns interleave without overlapping
cl_enqueue_copy_buffer_rect($queue, $grid, $grid, [1, 0], [3, 0], [1, 3], 4, 0, 4, 0);
show_rows($grid, 4);
?>
--EXPECT--
.... .ab. .cd.
-b--d-
ab. cd.
.... .aba .cdc
