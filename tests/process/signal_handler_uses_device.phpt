--TEST--
A signal handler can use the device and exit while work is in flight
--EXTENSIONS--
opencl
pcntl
--FILE--
<?php

require __DIR__ . '/../lifetime/lifetime.inc';

pcntl_async_signals(true);
pcntl_signal(SIGTERM, function () {
    $queue = cl_create_command_queue(cl_get_default_context());
    print_json(read_buffer(create_buffer([1, 2], 'int'), 'int', $queue));
    exit("exit\n");
});
$handles = enqueue_pending_work();
exec('kill -s TERM ' . getmypid());
echo "not reached\n";
?>
--EXPECT--
[1,2]
exit
