--TEST--
A callback's exception propagates from the dispatching call, and the remaining callbacks stay queued
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$event = cl_enqueue_marker_with_wait_list($queue);
foreach (['first', 'second', 'third'] as $name) {
    cl_set_event_callback($event, CL_COMPLETE, fn () => throw new LogicException($name));
}
cl_set_event_callback($event, CL_COMPLETE, fn () => print "last\n");

print_exception(fn () => cl_finish($queue));
print_exception(fn () => cl_wait_for_events([$event]));
print_exception(fn () => cl_dispatch_callbacks());
var_dump(cl_dispatch_callbacks());

echo "The exception does not mask the queue's failure\n";
$start_event = cl_create_user_event($context);
$event = cl_enqueue_marker_with_wait_list($queue, [$start_event]);
cl_set_event_callback($event, CL_COMPLETE, fn () => throw new LogicException('failed'));
cl_set_user_event_status($start_event, -7);
print_exception(fn () => cl_finish($queue));
print_exception(fn () => cl_finish($queue));
?>
--EXPECTF--
LogicException: first
LogicException: second
LogicException: third
last
int(1)
The exception does not mask the queue's failure
LogicException: failed
OpenCL\OpenCLException: cl_finish(): %s failed with status -7
