--TEST--
Signals without a handler still terminate a process that has used OpenCL
--EXTENSIONS--
opencl
pcntl
--FILE--
<?php

require __DIR__ . '/process.inc';

foreach (['TERM' => SIGTERM, 'USR1' => SIGUSR1] as $name => $number) {
    $child = fork_child(function () use ($name) {
        run_mark_kernel(build_mark_kernel(), 1);
        raise_signal($name);
        return 0;
    });
    echo $name, ': ', str_replace("signal $number", 'terminated', wait_for_child($child)), "\n";
}
?>
--EXPECT--
TERM: terminated
USR1: terminated
