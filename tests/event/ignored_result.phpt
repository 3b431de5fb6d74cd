--TEST--
No resource is created for an event whose return value is unused
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([0], 'int');
$before = cl_create_user_event($context);
cl_enqueue_fill_buffer($queue, $buffer, 'x');
cl_enqueue_write_buffer($queue, $buffer, 'x', blocking: false);
cl_enqueue_marker_with_wait_list($queue, [$before]);
$after = cl_create_user_event($context);
var_dump(get_resource_id($after) - get_resource_id($before));
?>
--EXPECT--
int(1)
