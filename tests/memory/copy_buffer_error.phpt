--TEST--
cl_enqueue_copy_buffer() rejects ranges that overflow or overlap
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([1, 2, 3, 4], 'uchar');
$small = create_buffer([5, 6], 'uchar');
print_exception(fn () => cl_enqueue_copy_buffer($queue, 'text', $buffer));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $small, create_buffer([0], 'int', cl_create_context(get_device()))));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $buffer, $small));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $small, $buffer, 3));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $small, $buffer, -1, 0, 2));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $small, $buffer, 0, PHP_INT_MAX));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $small, $buffer, 1, 1, -1));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $buffer, $buffer, 0, 1, 2));

[$sub_buffer, $sibling] = [cl_create_sub_buffer($buffer, 0, 0, 2), cl_create_sub_buffer($buffer, 0, 0, 3)];
print_exception(fn () => cl_enqueue_copy_buffer($queue, $sub_buffer, $buffer, 0, 1));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $sub_buffer, $sibling));
print_json([read_buffer($buffer, 'uchar'), read_buffer($small, 'uchar')]);
?>
--EXPECTF--
TypeError: cl_enqueue_copy_buffer(): Argument #2 ($src_buffer) %s
ValueError: cl_enqueue_copy_buffer(): Argument #3 ($dst_buffer) %s
ValueError: cl_enqueue_copy_buffer(): Argument #5 ($dst_offset) %s
ValueError: cl_enqueue_copy_buffer(): Argument #4 ($src_offset) %s
ValueError: cl_enqueue_copy_buffer(): Argument #4 ($src_offset) %s
ValueError: cl_enqueue_copy_buffer(): Argument #5 ($dst_offset) %s
ValueError: cl_enqueue_copy_buffer(): Argument #6 ($size) %s
OpenCL\OpenCLException: cl_enqueue_copy_buffer(): CL_MEM_COPY_OVERLAP: %s
OpenCL\OpenCLException: cl_enqueue_copy_buffer(): CL_MEM_COPY_OVERLAP: %s
OpenCL\OpenCLException: cl_enqueue_copy_buffer(): CL_MEM_COPY_OVERLAP: %s
[[1,2,3,4],[5,6]]
