--TEST--
If the driver rejects a deferred command when its user event resolves, that command and later ones fail
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd();
$queue = cl_get_default_queue();
$user_event = cl_create_user_event(cl_get_default_context());
$buffer = create_buffer([0, 0, 0], 'char');
$events = [
    cl_enqueue_write_buffer($queue, $buffer, "\1", 0, false, [$user_event]),
    cl_enqueue_fill_buffer($queue, $buffer, "\2", 1, 1),
    cl_enqueue_write_buffer($queue, $buffer, "\3", 2, false),
];
cl_set_event_callback($events[2], CL_COMPLETE, fn ($event, $status) => print_json($status));

fail_next_call('clEnqueueFillBuffer');
cl_set_user_event_status($user_event, CL_COMPLETE);
print_exception(fn () => cl_finish($queue));
print_json(array_map(fn ($event) => cl_get_event_info($event)['command_execution_status'], $events));
print_json(read_buffer($buffer, 'char'));
?>
--EXPECT--
-6
OpenCL\OpenCLException: cl_finish(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: a command of the queue failed with status -6
[0,-6,-6]
[1,0,0]
