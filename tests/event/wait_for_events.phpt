--TEST--
cl_wait_for_events() waits for events of several queues
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
[$first, $second] = [create_buffer([0], 'int'), create_buffer([0], 'int')];
$user_event = cl_create_user_event($context);
cl_set_user_event_status($user_event, CL_COMPLETE);
$events = [enqueue_store($queue, $first, 0, 1), $user_event, enqueue_store(cl_create_command_queue($context), $second, 0, 2)];

cl_wait_for_events($events);
show_statuses(...$events);
print_json([read_buffer($first, 'int'), read_buffer($second, 'int')]);

// Waiting for complete events, or for none, returns immediately
cl_wait_for_events($events);
cl_wait_for_events([]);
?>
--EXPECT--
complete, complete, complete
[[1],[2]]
