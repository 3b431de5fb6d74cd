--TEST--
A wait list may contain only events of the queue's context
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$foreign = cl_enqueue_marker_with_wait_list(cl_create_command_queue(cl_create_context(get_device())));
$released = cl_enqueue_marker_with_wait_list($queue);
cl_release($released);
$buffer = create_buffer([1], 'int');
print_exception(fn () => cl_enqueue_fill_buffer($queue, $buffer, 'x', wait_for: [cl_create_user_event($context), null]));
print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, 'x', wait_for: [$released]));
print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, 'x', wait_for: [$foreign]));
print_exception(fn () => cl_enqueue_marker_with_wait_list($queue, [$buffer]));
print_exception(fn () => cl_enqueue_barrier_with_wait_list($queue, [$foreign]));
print_exception(fn () => cl_enqueue_marker_with_wait_list($context));
print_exception(fn () => cl_enqueue_barrier_with_wait_list(null));
print_json(read_buffer($buffer, 'int'));
?>
--EXPECTF--
TypeError: cl_enqueue_fill_buffer(): Argument #6 ($wait_for) %s
TypeError: cl_enqueue_write_buffer(): Argument #6 ($wait_for) %s
ValueError: cl_enqueue_write_buffer(): Argument #6 ($wait_for) %s
TypeError: cl_enqueue_marker_with_wait_list(): Argument #2 ($wait_for) %s
ValueError: cl_enqueue_barrier_with_wait_list(): Argument #2 ($wait_for) %s
TypeError: cl_enqueue_marker_with_wait_list(): Argument #1 ($queue) %s
TypeError: cl_enqueue_barrier_with_wait_list(): Argument #1 ($queue) %s
[1]
