--TEST--
A client that disconnects with work in flight does not affect the next request
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

$server = start_fpm();
$worker = $server->getWorkerPid();
$server->send(<<<'PHP'
    $handles = enqueue_pending_work();
    register_shutdown_function(fn () => file_put_contents(__DIR__ . '/aborted', connection_aborted()));
    while (true) {
        echo str_repeat('x', 1 << 16);
    }
    PHP);
echo $server->run('check_worker_health();');
print_json([file_get_contents("$server->directory/aborted"), $server->getWorkerPid() === $worker]);
?>
--EXPECT--
healthy
["1",true]
