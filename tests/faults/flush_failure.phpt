--TEST--
A wait for a callback flushes the queue again if the first flush failed
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd();
$context = cl_get_default_context();
$user_event = cl_create_user_event($context);
$blocked_marker = cl_enqueue_marker_with_wait_list(cl_create_command_queue($context), [$user_event]);
$queue = cl_get_default_queue();
$event = cl_enqueue_fill_buffer($queue, create_buffer([0], 'int'), 'x');

fail_next_call('clFlush');
cl_set_event_callback($event, CL_COMPLETE, fn () => cl_set_user_event_status($user_event, CL_COMPLETE));
cl_wait_for_events([$blocked_marker]);
print_json(cl_get_event_info($blocked_marker, CL_EVENT_COMMAND_EXECUTION_STATUS));
?>
--EXPECT--
0
