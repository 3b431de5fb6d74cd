--TEST--
Signal handlers set after initialization survive a background build, a launch and a new context
--EXTENSIONS--
opencl
pcntl
--FILE--
<?php

require __DIR__ . '/process.inc';

cl_get_default_context();
$names = ['HUP', 'INT', 'QUIT', 'TERM', 'USR1', 'USR2', 'ALRM', 'PIPE'];
$received = [];
foreach ($names as $name) {
    pcntl_signal(constant("SIG$name"), function () use ($name, &$received) {
        $received[] = $name;
    });
}
print_json(run_mark_kernel(build_uncached_kernel(fn () => null), 4));
$queue = cl_create_command_queue(cl_create_context(get_device()));

foreach ([...$names, ...$names] as $name) {
    raise_signal($name);
    pcntl_signal_dispatch();
}
echo implode(' ', $received), "\n";
?>
--EXPECT--
4
HUP INT QUIT TERM USR1 USR2 ALRM PIPE HUP INT QUIT TERM USR1 USR2 ALRM PIPE
