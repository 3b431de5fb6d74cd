--TEST--
Pending work, unset user events and unreported failures do not leak into the next request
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
$requests = [
    'work in flight' => '$handles = enqueue_pending_work();',
    'a failure' => <<<'PHP'
        $start_event = cl_create_user_event(cl_get_default_context());
        cl_enqueue_fill_buffer(cl_get_default_queue(), create_buffer([1], 'int'), 'x', wait_for: [$start_event]);
        cl_set_user_event_status($start_event, -7);
        PHP,
    'a mapping' => <<<'PHP'
        $mapped = cl_enqueue_map_buffer(cl_get_default_queue(), create_buffer([1], 'int'), CL_MAP_WRITE, 'int');
        PHP,
    'work after the response' => 'fastcgi_finish_request(); $handles = enqueue_pending_work();',
];
foreach ($requests as $case => $code) {
    echo "$case: ", $server->run($code), $server->run('check_worker_health();');
}
print_json($server->getWorkerPid() === $worker);
?>
--EXPECT--
work in flight: healthy
a failure: healthy
a mapping: healthy
work after the response: healthy
true
