--TEST--
The callbacks of a failed event get its status, and run before the wait throws
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$callback = function ($event, $status, $name) {
    echo "$name: $status\n";
};
$start_event = cl_create_user_event($context);
$first = cl_enqueue_fill_buffer($queue, create_buffer([0], 'int'), 'x', wait_for: [$start_event]);
$second = cl_enqueue_marker_with_wait_list($queue);
cl_set_event_callback($start_event, CL_COMPLETE, $callback, 'user event');
cl_set_event_callback($first, CL_COMPLETE, $callback, 'first');
cl_set_event_callback($second, CL_RUNNING, $callback, 'second');

cl_set_user_event_status($start_event, -7);
echo "set\n";
print_exception(fn () => cl_finish($queue));

cl_set_event_callback($first, CL_COMPLETE, $callback, 'late');
var_dump(cl_dispatch_callbacks());
?>
--EXPECTF--
set
user event: -7
first: -7
second: -7
OpenCL\OpenCLException: cl_finish(): %s failed with status -7
late: -7
int(1)
