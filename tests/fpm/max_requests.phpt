--TEST--
A worker that reaches pm.max_requests with work in flight exits cleanly, and the next worker initializes the driver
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

$server = start_fpm(pool: ['pm.max_requests' => 1]);
for ($i = 0; $i < 2; $i++) {
    echo $server->run('check_worker_health(); $handles = enqueue_pending_work();');
}
$server->waitForLog(' exited ', 2);
preg_match_all('/child \d+ (exited .*) after/', $server->readLog(), $exit_messages);
print_json($exit_messages[1]);
?>
--EXPECT--
healthy
healthy
["exited with code 0","exited with code 0"]
