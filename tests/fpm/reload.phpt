--TEST--
A graceful reload stops an idle worker, and lets a busy worker finish its request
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

// The long timeout leaves only the graceful signal to stop a worker. Exit statuses are logged at the debug level.
$server = start_fpm(global: ['process_control_timeout' => '1h', 'log_level' => 'debug']);

echo "Idle\n";
echo $server->run('check_worker_health();');
$server->sendSignal('USR2');
$server->waitForLog('ready to handle connections', 2);

echo "Busy\n";
$request = $server->send(<<<'PHP'
    $before = double_on_device([1, 2]);
    touch(__DIR__ . '/started');
    while (!file_exists(__DIR__ . '/signaled')) {
        double_on_device([1, 2]);
    }
    print_json(double_on_device($before));
    PHP);
$server->waitUntil('the request', fn () => file_exists("$server->directory/started"));
$server->sendSignal('USR2');
$server->waitForLog('SIGQUIT to child', 2);
touch("$server->directory/signaled");
echo $request->readResponse();
unset($request);
$server->waitForLog('ready to handle connections', 3);

echo $server->run('check_worker_health();');
preg_match_all('/child \d+ (exited .*) after/', $server->readLog(), $exit_messages);
print_json($exit_messages[1]);
?>
--EXPECT--
Idle
healthy
Busy
[4,8]
healthy
["exited with code 0","exited with code 0"]
