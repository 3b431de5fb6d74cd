--TEST--
Rectangles that are malformed, overlapping or out of bounds are rejected, also if a pitch overflows
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 16);
$other = cl_create_buffer($context, CL_MEM_READ_WRITE, data: str_repeat('x', 16));
$host = (new HostArray(16, 'uchar'))->fill(1);
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, null, $host, [0], [0], [1]));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $buffer, $host, [0, 0, 0, 0], [0], [1]));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $buffer, $host, [0], [0, -1], [1]));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $buffer, $host, [0], [0], []));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $buffer, $host, [0], [0], [null]));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $buffer, $host, [0], [0], [4, 2], 3));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $buffer, $host, [0], [0], [4, 2], -4));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $buffer, $host, [0], [0], [2, 2, 2], 2, 2));
print_exception(fn () => cl_enqueue_read_buffer_rect($queue, $buffer, $host, [0], [0], [2, 2, 2], 0, 0, 2, 5));

echo "Past the end\n";
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $buffer, $host, [1], [0], [4, 4]));
print_exception(fn () => cl_enqueue_read_buffer_rect($queue, $buffer, $host, [0], [0, 1], [4, 4]));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $buffer, $host, [0], [0], [1, 5], 1 << 62));
print_exception(fn () => cl_enqueue_read_buffer_rect($queue, $buffer, $host, [0], [0], [1, 5], 0, 0, 1 << 62));
print_exception(fn () => cl_enqueue_read_buffer_rect($queue, $buffer, $host, [0, 1 << 62], [0], [4, 1]));
print_exception(fn () => cl_enqueue_copy_buffer_rect($queue, $other, $buffer, [0], [0], [1 << 32, 1 << 32]));
print_exception(fn () => cl_enqueue_copy_buffer_rect($queue, $other, $buffer, [0], [0], [1, 1, 5], 0, 0, 1, 1 << 62));
print_exception(fn () => cl_enqueue_copy_buffer_rect($queue, $other, $other, [0, 0], [1, 1], [2, 2], 4, 0, 4));
print_json([array_sum(read_buffer($buffer, 'uchar')), array_sum($host->toArray())]);
?>
--EXPECTF--
TypeError: cl_enqueue_write_buffer_rect(): Argument #2 ($buffer) %s
ValueError: cl_enqueue_write_buffer_rect(): Argument #4 ($buffer_origin) %s
ValueError: cl_enqueue_write_buffer_rect(): Argument #5 ($host_origin) %s
ValueError: cl_enqueue_write_buffer_rect(): Argument #6 ($region) %s
TypeError: cl_enqueue_write_buffer_rect(): Argument #6 ($region) %s
ValueError: cl_enqueue_write_buffer_rect(): Argument #7 ($buffer_row_pitch) %s
ValueError: cl_enqueue_write_buffer_rect(): Argument #7 ($buffer_row_pitch) %s
ValueError: cl_enqueue_write_buffer_rect(): Argument #8 ($buffer_slice_pitch) %s
ValueError: cl_enqueue_read_buffer_rect(): Argument #10 ($host_slice_pitch) %s
Past the end
ValueError: cl_enqueue_write_buffer_rect(): Argument #2 ($buffer) %s
ValueError: cl_enqueue_read_buffer_rect(): Argument #3 ($into) %s
ValueError: cl_enqueue_write_buffer_rect(): Argument #2 ($buffer) %s
ValueError: cl_enqueue_read_buffer_rect(): Argument #3 ($into) %s
ValueError: cl_enqueue_read_buffer_rect(): Argument #2 ($buffer) %s
ValueError: cl_enqueue_copy_buffer_rect(): Argument #2 ($src_buffer) %s
ValueError: cl_enqueue_copy_buffer_rect(): Argument #3 ($dst_buffer) %s
OpenCL\OpenCLException: cl_enqueue_copy_buffer_rect(): CL_MEM_COPY_OVERLAP: %s
[0,16]
