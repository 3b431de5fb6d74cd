--TEST--
cl_get_event_info() describes commands and user events
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([0, 0], 'int');
$events = [
    CL_COMMAND_WRITE_BUFFER => cl_enqueue_write_buffer($queue, $buffer, 'x'),
    CL_COMMAND_READ_BUFFER => cl_enqueue_read_buffer($queue, $buffer, new HostArray(1, 'int')),
    CL_COMMAND_COPY_BUFFER => cl_enqueue_copy_buffer($queue, $buffer, $buffer, 4),
    CL_COMMAND_FILL_BUFFER => cl_enqueue_fill_buffer($queue, $buffer, 'x'),
    CL_COMMAND_MARKER => cl_enqueue_marker_with_wait_list($queue),
    CL_COMMAND_BARRIER => cl_enqueue_barrier_with_wait_list($queue),
];
cl_finish($queue);
foreach ($events as $type => $event) {
    $info = cl_get_event_info($event);
    print_json([
        $info['command_type'] === $type,
        $info['command_queue'] === $queue,
        $info['context'] === $context,
        $info['command_execution_status'],
    ]);
}

$user_event = cl_create_user_event($context, $errcode);
$info = cl_get_event_info($user_event);
print_json([$errcode, get_resource_type($user_event), $info['command_queue'], $info['context'] === $context]);
print_json([$info['command_type'] === CL_COMMAND_USER, $info['command_execution_status'] === CL_SUBMITTED]);
?>
--EXPECT--
[true,true,true,0]
[true,true,true,0]
[true,true,true,0]
[true,true,true,0]
[true,true,true,0]
[true,true,true,0]
[0,"cl_event",null,true]
[true,true]
