--TEST--
Random graphs of commands and user events match a reference model in PHP
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
mt_srand(2);
$pass_count = 0;
for ($iteration = 0; $iteration < 30; $iteration++) {
    $queues = array_map(fn () => cl_create_command_queue($context), range(0, 2));
    $buffers = array_map(fn () => create_buffer([0], 'int'), range(0, 11));
    $user_events = $events = array_map(fn () => cl_create_user_event($context), range(0, 2));
    $fails = array_map(fn () => mt_rand(0, 2) === 0, $user_events);
    $queue_fails = [false, false, false];

    foreach ($buffers as $buffer) {
        $queue_index = mt_rand(0, 2);
        $dependencies = mt_rand(0, 1) ? [mt_rand(0, count($events) - 1), mt_rand(0, count($events) - 1)] : [];
        $events[] = enqueue_store($queues[$queue_index], $buffer, 0, 1, array_map(fn ($index) => $events[$index], $dependencies));
        $fails[] = $queue_fails[$queue_index] = $queue_fails[$queue_index] || array_filter($dependencies, fn ($index) => $fails[$index]);
    }
    $order = [0, 1, 2];
    shuffle($order);
    foreach ($order as $i) {
        cl_set_user_event_status($user_events[$i], $fails[$i] ? -7 : CL_COMPLETE);
    }

    $threw = [false, false, false];
    foreach ($queues as $queue_index => $queue) {
        try {
            cl_finish($queue);
        } catch (OpenCLException) {
            $threw[$queue_index] = true;
        }
    }
    $pass_count += $threw === $queue_fails
        && array_map('describe_status', $events) === array_map(fn ($failed) => $failed ? 'failed -7' : 'complete', $fails)
        && array_map(fn ($buffer) => read_buffer($buffer, 'int') === [0], $buffers) === array_slice($fails, 3);
}
echo "$pass_count passed\n";
?>
--EXPECT--
30 passed
