--TEST--
The script's signal handlers survive driver initialization and compilation
--EXTENSIONS--
opencl
pcntl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/devices.inc';

$signals = ['HUP', 'INT', 'QUIT', 'TERM', 'USR1', 'USR2'];
$received = [];
foreach ($signals as $name) {
    pcntl_signal(constant("SIG$name"), function () use ($name, &$received) {
        $received[] = $name;
    });
}
print_json(compute_squares(cl_create_context(get_device())));

foreach ($signals as $name) {
    exec("kill -$name " . getmypid());
    pcntl_signal_dispatch();
}
print_json($received);

pcntl_sigprocmask(SIG_BLOCK, [SIGUSR1], $blocked);
print_json($blocked);
?>
--EXPECT--
[0,1,4,9]
["HUP","INT","QUIT","TERM","USR1","USR2"]
[]
