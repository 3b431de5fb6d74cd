<?php

// The script of sweep.phpt.

require __DIR__ . '/command_buffer.inc';

$buffer = create_buffer([1, 2, 3, 4], 'int');
$command_buffer = record_commands(function ($commands) use ($buffer) {
    cl_command_fill_buffer($commands, $buffer, pack('l', 7), size: 4);
    record_affine($commands, create_affine_kernel(), $buffer, 2, 1);
    cl_command_copy_buffer($commands, $buffer, $buffer, 0, 12, 4);
});
$user_event = cl_create_user_event(cl_get_default_context());
$queue = cl_create_command_queue(cl_get_default_context(), null, CL_QUEUE_PROFILING_ENABLE);
$first = cl_enqueue_command_buffer($command_buffer);
$second = cl_enqueue_command_buffer($command_buffer, $queue, [$first, $user_event]);
cl_set_user_event_status($user_event, CL_COMPLETE);
cl_wait_for_events([$second]);
print_json(read_buffer($buffer, 'int'));
