--TEST--
A command buffer waits for events, fails with them, and has one event for all of its commands
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/command_buffer.inc';

$context = cl_get_default_context();
$kernel = create_affine_kernel();
$buffer = create_buffer([0, 0, 0, 0], 'int');
$record = function ($commands) use ($kernel, $buffer) {
    record_affine($commands, $kernel, $buffer, 1, 1);
    cl_command_copy_buffer($commands, $buffer, $buffer, 0, 4, 4);
    record_affine($commands, $kernel, $buffer, 1, 10);
};

foreach ([record_commands($record), record_commands(fn () => null)] as $command_buffer) {
    foreach (get_target_queues() as $queue) {
        $statuses = [];
        foreach ([CL_COMPLETE, -5] as $status) {
            $user_event = cl_create_user_event($context);
            $event = cl_enqueue_command_buffer($command_buffer, $queue, [$user_event]);
            $statuses[] = cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS) === CL_QUEUED;
            cl_set_user_event_status($user_event, $status);
            try {
                cl_finish($queue);
            } catch (OpenCL\OpenCLException) {
                $statuses[] = 'threw';
            }
            $statuses[] = cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS);
        }
        print_json([...$statuses, read_buffer($buffer, 'int')[1]]);
    }
}

echo "The event has its own type, and its profiling times include the first command\n";
$queue = cl_create_command_queue($context, null, CL_QUEUE_PROFILING_ENABLE);
$large_buffer = cl_create_buffer($context, 0, 32 << 20);
$record = function ($commands) use ($large_buffer) {
    cl_command_fill_buffer($commands, $large_buffer, str_repeat('a', 128));
    cl_command_fill_buffer($commands, $large_buffer, 'b', size: 1);
};
foreach ([record_commands($record, $queue), record_commands($record)] as $command_buffer) {
    $event = cl_enqueue_command_buffer($command_buffer, $queue);
    cl_wait_for_events([$event]);
    ['start' => $start, 'end' => $end] = cl_get_event_profiling_info($event);
    // No device writes 32 MiB in 2 µs
    $type = cl_get_event_info($event, CL_EVENT_COMMAND_TYPE);
    print_json([$type === CL_COMMAND_COMMAND_BUFFER_KHR, $end - $start > 2000]);
}
?>
--EXPECT--
[true,0,true,"threw",-5,11]
[true,0,true,"threw",-5,22]
[true,0,true,"threw",-5,33]
[true,0,true,"threw",-5,33]
[true,0,true,"threw",-5,33]
[true,0,true,"threw",-5,33]
The event has its own type, and its profiling times include the first command
[true,true]
[true,true]
