--TEST--
A failed command after an unset user event does not let later commands run early
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([0, 0], 'int');
$first = cl_create_user_event($context);
$second = cl_create_user_event($context);
$deferred = enqueue_store($queue, $buffer, 0, 1, [$first]);
$failed = enqueue_store($queue, $buffer, 1, 2, [$second]);

cl_set_user_event_status($second, -7);
show_statuses($deferred, $failed);
print_exception(fn () => cl_wait_for_events([$failed]));
print_exception(fn () => read_buffer($buffer, 'int'));

cl_set_user_event_status($first, CL_COMPLETE);
print_json(read_buffer($buffer, 'int'));
show_statuses($deferred, $failed);
?>
--EXPECTF--
waiting, failed -7
OpenCL\OpenCLException: cl_wait_for_events(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: %s status -7
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_INVALID_OPERATION: this would wait forever, %s
[1,0]
complete, failed -7
