--TEST--
No command runs if a later one depends on a failed user event through its host memory
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/command_buffer.inc';

$context = cl_get_default_context();
$other_queue = cl_create_command_queue($context);
$source = create_buffer([5], 'int');

foreach (get_target_queues() as $queue) {
    foreach ([CL_COMPLETE, -5] as $status) {
        $host_array = new OpenCL\HostArray(1, 'int');
        $wrapper = cl_create_buffer($context, CL_MEM_USE_HOST_PTR, data: $host_array);
        $buffer = create_buffer([1, 2], 'int');
        $command_buffer = record_commands(function ($commands) use ($buffer, $wrapper) {
            cl_command_fill_buffer($commands, $buffer, pack('l', 7));
            cl_command_copy_buffer($commands, $wrapper, $buffer, dst_offset: 4);
        });

        $user_event = cl_create_user_event($context);
        cl_enqueue_copy_buffer($other_queue, $source, $wrapper, wait_for: [$user_event]);
        $event = cl_enqueue_command_buffer($command_buffer, $queue);
        cl_set_user_event_status($user_event, $status);
        foreach ([$other_queue, $queue] as $pending_queue) {
            try {
                cl_finish($pending_queue);
            } catch (OpenCL\OpenCLException) {
                echo 'threw ';
            }
        }
        print_json([cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS), read_buffer($buffer, 'int')]);
    }
}
?>
--EXPECT--
[0,[7,5]]
threw threw [-5,[1,2]]
[0,[7,5]]
threw threw [-5,[1,2]]
[0,[7,5]]
threw threw [-5,[1,2]]
