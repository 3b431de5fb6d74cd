--TEST--
Signals during builds and waits are not lost and do not interrupt them
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (PHP_ZTS) {
    skip_on_oclgrind("starts threads at each launch, on which a thread-safe PHP's signal handler crashes");
}
?>
--FILE--
<?php

require __DIR__ . '/process.inc';

$received = 0;
pcntl_async_signals(true);
pcntl_signal(SIGUSR1, function () use (&$received) {
    $received++;
}, restart_syscalls: false);
$sender = proc_open(['sh', '-c', 'while kill -s USR1 $0; do sleep 0.002; done 2>/dev/null', getmypid()], [], $pipes);

$queue = cl_get_default_queue();
$kernel = build_uncached_kernel(fn () => null);
$iteration_count = $mark_count = $call_count = 0;
for ($received = 0; $received < 50; $iteration_count++) {
    $mark_count += run_mark_kernel($kernel, 4096);
    $fill = cl_enqueue_fill_buffer($queue, cl_create_buffer(cl_get_default_context(), 0, 1 << 20), 'x');
    cl_set_event_callback($fill, CL_COMPLETE, function () use (&$call_count) {
        $call_count++;
    });
    $iteration_count % 2 ? cl_finish($queue) : cl_wait_for_events([$fill]);
    if ($call_count !== $iteration_count + 1) {
        break;
    }
}
proc_terminate($sender);
proc_close($sender);
print_json([$mark_count === 4096 * $iteration_count, $call_count === $iteration_count]);
?>
--EXPECT--
[true,true]
