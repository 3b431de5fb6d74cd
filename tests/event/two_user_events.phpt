--TEST--
A command with two user events runs only if both complete
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();

foreach ([[CL_COMPLETE, CL_COMPLETE], [CL_COMPLETE, -7], [-7, CL_COMPLETE], [-7, -8]] as [$first, $second]) {
    $buffer = create_buffer([0], 'int');
    $user_events = [cl_create_user_event($context), cl_create_user_event($context)];
    $event = enqueue_store($queue, $buffer, 0, 1, $user_events);

    cl_set_user_event_status($user_events[1], $first);
    $intermediate_status = describe_status($event);
    cl_set_user_event_status($user_events[0], $second);
    try {
        cl_finish($queue);
    } catch (OpenCLException $error) {
        echo $error->getCode(), ': ';
    }
    print_json([$intermediate_status, describe_status($event), read_buffer($buffer, 'int')]);
}
?>
--EXPECT--
["waiting","complete",[1]]
-14: ["waiting","failed -7",[0]]
-14: ["failed -7","failed -7",[0]]
-14: ["failed -7","failed -7",[0]]
