--TEST--
A chain of 5000 commands behind a user event completes or fails entirely
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$length = 5000;
foreach ([CL_COMPLETE, -7] as $status) {
    $buffer = create_buffer([0], 'int');
    $event = $start_event = cl_create_user_event($context);
    for ($i = 1; $i <= $length; $i++) {
        $event = enqueue_store($queue, $buffer, 0, $i, [$event]);
    }
    cl_set_user_event_status($start_event, $status);
    print_exception(fn () => cl_finish($queue));
    print_json([describe_status($event), read_buffer($buffer, 'int')]);
}
?>
--EXPECTF--
nothing was thrown
["complete",[5000]]
OpenCL\OpenCLException: cl_finish(): %s failed with status -7
["failed -7",[0]]
