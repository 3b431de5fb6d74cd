--TEST--
Queue properties are accepted as a bit field or as an array
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queues = [
    cl_create_command_queue($context),
    cl_create_command_queue($context, get_device(), []),
    cl_create_command_queue($context, properties: CL_QUEUE_PROFILING_ENABLE),
    cl_create_command_queue_with_properties($context, null, [CL_QUEUE_PROPERTIES => CL_QUEUE_PROFILING_ENABLE], $code),
];
foreach ($queues as $queue) {
    $event = cl_enqueue_fill_buffer($queue, create_buffer([0], 'int'), "\1");
    cl_flush($queue);
    cl_finish($queue);
    print_json([
        cl_get_command_queue_info($queue, CL_QUEUE_PROPERTIES),
        cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS) === CL_COMPLETE,
    ]);
}
print_json([$code, cl_get_event_profiling_info($event, CL_PROFILING_COMMAND_END) > 0]);
?>
--EXPECT--
[0,true]
[0,true]
[2,true]
[2,true]
[0,true]
