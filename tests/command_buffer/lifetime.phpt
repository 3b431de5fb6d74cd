--TEST--
A command buffer keeps its queue, kernels and memory alive, and may be released while it runs
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/command_buffer.inc';

$context = cl_create_context(get_device());
$queue = cl_create_command_queue($context);
$kernel = create_affine_kernel($context);
$temporary = create_buffer([1, 2, 3, 4], 'int', $context);
$result = create_buffer([0, 0, 0, 0], 'int', $context);
$is_freed = false;
cl_set_mem_object_destructor_callback($temporary, function () use (&$is_freed) {
    $is_freed = true;
});

$command_buffer = cl_create_command_buffer($queue);
record_affine($command_buffer, $kernel, $temporary, 2, 0);
cl_command_copy_buffer($command_buffer, $temporary, $result);
array_map('cl_release', [$kernel, $temporary, $queue, $context]);
cl_finalize_command_buffer($command_buffer);
[$queue] = cl_get_command_buffer_info($command_buffer, CL_COMMAND_BUFFER_QUEUES_KHR);
cl_enqueue_command_buffer($command_buffer);
cl_finish($queue);
print_json($is_freed);

cl_enqueue_command_buffer($command_buffer);
cl_release($command_buffer);
print_json(read_buffer($result, 'int', $queue));
for ($deadline = microtime(true) + 10; !$is_freed && microtime(true) < $deadline; usleep(1000)) {
    cl_finish($queue);
}
print_json($is_freed);

// The request ends with one command buffer that is recording and one that waits for a user event
$recording = cl_create_command_buffer($queue);
cl_command_fill_buffer($recording, $result, 'a');
$waiting = record_commands(fn ($commands) => cl_command_fill_buffer($commands, $result, 'b'), $queue);
cl_enqueue_command_buffer($waiting, wait_for: [cl_create_user_event(cl_get_mem_object_info($result, CL_MEM_CONTEXT))]);
?>
--EXPECT--
false
[4,8,12,16]
true
