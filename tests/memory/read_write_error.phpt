--TEST--
Transfers reject invalid handles and ranges, including ranges that overflow
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([1, 2], 'int');
$foreign = create_buffer([1, 2], 'int', cl_create_context(get_device()));
$host_array = new HostArray(1, 'int');
print_exception(fn () => cl_enqueue_write_buffer($buffer, $queue, 'x'));
print_exception(fn () => cl_enqueue_read_buffer($queue, null, $host_array));
print_exception(fn () => cl_enqueue_write_buffer($queue, $foreign, 'x'));
print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, [1]));
print_exception(fn () => cl_enqueue_read_buffer($queue, $buffer, 'text'));
print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, 'nine long'));
print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, 'x', -1));
print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, '', 9));
print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, 'xx', PHP_INT_MAX));
print_exception(fn () => cl_enqueue_read_buffer($queue, $buffer, $host_array, 5));
print_exception(fn () => cl_enqueue_read_buffer($queue, $buffer, $host_array, -4, false));
print_exception(fn () => cl_enqueue_read_buffer($queue, $buffer, $host_array, PHP_INT_MAX - 1));
print_json([$host_array, read_buffer($buffer, 'int')]);
?>
--EXPECTF--
TypeError: cl_enqueue_write_buffer(): Argument #1 ($queue) %s
TypeError: cl_enqueue_read_buffer(): Argument #2 ($buffer) %s
ValueError: cl_enqueue_write_buffer(): Argument #2 ($buffer) %s
TypeError: cl_enqueue_write_buffer(): Argument #3 ($data) %s
TypeError: cl_enqueue_read_buffer(): Argument #3 ($into) %s
ValueError: cl_enqueue_write_buffer(): Argument #4 ($offset) %s
ValueError: cl_enqueue_write_buffer(): Argument #4 ($offset) %s
ValueError: cl_enqueue_write_buffer(): Argument #4 ($offset) %s
ValueError: cl_enqueue_write_buffer(): Argument #4 ($offset) %s
ValueError: cl_enqueue_read_buffer(): Argument #4 ($offset) %s
ValueError: cl_enqueue_read_buffer(): Argument #4 ($offset) %s
ValueError: cl_enqueue_read_buffer(): Argument #4 ($offset) %s
[[0],[1,2]]
