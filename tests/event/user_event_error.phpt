--TEST--
Only a user event can be set, only once, and only to complete or failed
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$event = cl_create_user_event($context);
print_exception(fn () => cl_create_user_event($queue));
print_exception(fn () => cl_set_user_event_status($context, CL_COMPLETE));
print_exception(fn () => cl_set_user_event_status(cl_enqueue_marker_with_wait_list($queue), CL_COMPLETE));
print_exception(fn () => cl_set_user_event_status($event, CL_RUNNING));
print_exception(fn () => cl_set_user_event_status($event, -1 << 32));
cl_set_user_event_status($event, CL_COMPLETE);
print_exception(fn () => cl_set_user_event_status($event, -7));
var_dump(cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS));
?>
--EXPECTF--
TypeError: cl_create_user_event(): Argument #1 ($context) %s
TypeError: cl_set_user_event_status(): Argument #1 ($event) %s
ValueError: cl_set_user_event_status(): Argument #1 ($event) %s
ValueError: cl_set_user_event_status(): Argument #2 ($status) %s
ValueError: cl_set_user_event_status(): Argument #2 ($status) %s
OpenCL\OpenCLException: cl_set_user_event_status(): CL_INVALID_OPERATION: %s
int(0)
