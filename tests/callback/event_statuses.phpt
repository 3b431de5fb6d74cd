--TEST--
A callback receives the status that it was registered for, even if the event is past that status
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$names = [CL_SUBMITTED => 'submitted', CL_RUNNING => 'running', CL_COMPLETE => 'complete'];
$record_call = function ($event, $status, $registered_status) use (&$received_statuses, $names) {
    $received_statuses[$registered_status] = $names[$status];
};

$start_event = cl_create_user_event($context);
$event = cl_enqueue_fill_buffer($queue, create_buffer([0], 'int'), 'x', wait_for: [$start_event]);
foreach (['before', 'after'] as $phase) {
    $received_statuses = [];
    foreach ($names as $status => $name) {
        cl_set_event_callback($event, $status, $record_call, $name);
    }
    if ($phase === 'before') {
        cl_set_user_event_status($start_event, CL_COMPLETE);
        cl_finish($queue);
    } else {
        var_dump(cl_dispatch_callbacks());
    }
    ksort($received_statuses);
    print_json($received_statuses);
}
?>
--EXPECT--
{"complete":"complete","running":"running","submitted":"submitted"}
int(3)
{"complete":"complete","running":"running","submitted":"submitted"}
