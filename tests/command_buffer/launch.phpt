--TEST--
Recorded launches keep their arguments, and run in order on every queue, any number of times
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/command_buffer.inc';

$buffer = create_buffer([0, 0, 0, 0], 'int');
$command_buffer = record_commands(function ($command_buffer) use ($buffer) {
    $kernel = create_affine_kernel();
    $first = record_affine($command_buffer, $kernel, $buffer, 2, 1);
    $barrier = cl_command_barrier_with_wait_list($command_buffer, [$first]);
    cl_set_kernel_args($kernel, factor: 3, addend: 0);
    $last = cl_command_nd_range_kernel($command_buffer, $kernel, [2], [1], [1], wait_for: [$first, $barrier]);
    $empty = cl_command_nd_range_kernel($command_buffer, $kernel, 0);
    print_json(count(array_unique([$first, $barrier, $last, $empty])));
    cl_set_kernel_args($kernel, null, 0, 0);
});

foreach (get_target_queues() as $queue) {
    cl_wait_for_events([cl_enqueue_write_buffer($queue, $buffer, pack('l*', 1, 2, 3, 4))]);
    $event = cl_enqueue_command_buffer($command_buffer, $queue);
    cl_wait_for_events([cl_enqueue_command_buffer($command_buffer, $queue, [$event])]);
    print_json(read_buffer($buffer, 'int'));
}

echo "Many submissions without a wait\n";
$counter = create_buffer([0, 0, 0, 0], 'int');
$increment = record_commands(fn ($commands) => record_affine($commands, create_affine_kernel(), $counter, 1, 1));
foreach ([0, 1000] as $time_limit) {
    set_time_limit($time_limit);
    for ($i = 0; $i < 100; $i++) {
        cl_enqueue_command_buffer($increment);
    }
}
print_json(read_buffer($counter, 'int'));
?>
--EXPECT--
4
[7,93,129,19]
[7,93,129,19]
[7,93,129,19]
Many submissions without a wait
[200,200,200,200]
