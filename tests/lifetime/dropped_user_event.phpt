--TEST--
A user event that is dropped unset never runs its commands, and causes no deadlock
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$buffer = create_buffer([0], 'int');
$own_queue = cl_create_command_queue($context);
cl_enqueue_fill_buffer($own_queue, $buffer, 'x', wait_for: [cl_create_user_event($context)]);
print_exception(fn () => cl_finish($own_queue));
unset($own_queue);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_finish(): %s
[0]
