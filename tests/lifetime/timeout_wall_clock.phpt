--TEST--
After a wall-clock timeout in a wait, shutdown functions get hard_timeout seconds, as after PHP's own timeout
--EXTENSIONS--
opencl
--INI--
hard_timeout=3
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/timeout.inc';

skip_without_async_execution();
if (PHP_OS_FAMILY === 'Windows') {
    die('skip PHP itself measures wall-clock time on Windows');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/timeout.inc';

function get_cpu_seconds()
{
    $usage = getrusage();
    return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
        + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
}

[$last_event] = enqueue_long_work();
register_shutdown_function(function () {
    for ($deadline = get_cpu_seconds() + 1.2; get_cpu_seconds() < $deadline;) {
        continue;
    }
    echo "ran longer than the remaining max_execution_time\n";

    // A thread-safe PHP has no hard_timeout
    if (PHP_ZTS) {
        set_time_limit(1);
    }
    while (true) {
        continue;
    }
});

// A stopped process uses no CPU time, like a process that waits for a GPU
$pause = proc_open(sprintf('sleep 0.2; kill -STOP %1$d; sleep 1; kill -CONT %1$d', getmypid()), [], $pipes);
cl_wait_for_events([$last_event]);
echo "not reached\n";
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
timed out before the work
ran longer than the remaining max_execution_time

Fatal error: Maximum execution time of 1 second exceeded in %s
