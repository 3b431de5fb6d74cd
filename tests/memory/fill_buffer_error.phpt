--TEST--
cl_enqueue_fill_buffer() rejects invalid pattern sizes, and ranges that are not multiples of the pattern size
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 258);
print_exception(fn () => cl_enqueue_fill_buffer($queue, $queue, 'x'));
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, ''));
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, 'abc'));
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, new HostArray(64, 'int'), 0, 256));
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, 'ab', 1, 2));
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, 'ab', 0, 3));
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, 'abcd'));
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, 'ab', -2, 4));
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, 'ab', 2, PHP_INT_MAX - 1));
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, 'ab', 4, -2));
print_json((object) array_count_values(read_buffer($buffer, 'uchar')));
?>
--EXPECTF--
TypeError: cl_enqueue_fill_buffer(): Argument #2 ($buffer) %s
ValueError: cl_enqueue_fill_buffer(): Argument #3 ($pattern) %s
ValueError: cl_enqueue_fill_buffer(): Argument #3 ($pattern) %s
ValueError: cl_enqueue_fill_buffer(): Argument #3 ($pattern) %s
ValueError: cl_enqueue_fill_buffer(): Argument #3 ($pattern) %s
ValueError: cl_enqueue_fill_buffer(): Argument #3 ($pattern) %s
ValueError: cl_enqueue_fill_buffer(): Argument #3 ($pattern) %s
ValueError: cl_enqueue_fill_buffer(): Argument #4 ($offset) %s
ValueError: cl_enqueue_fill_buffer(): Argument #4 ($offset) %s
ValueError: cl_enqueue_fill_buffer(): Argument #5 ($size) %s
{"0":258}
