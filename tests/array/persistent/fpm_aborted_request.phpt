--TEST--
A request that aborts inside $make persists nothing, and one that aborts later leaves the array intact
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../fpm/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/../../fpm/fpm.inc';

$server = start_fpm(['auto_prepend_file' => __DIR__ . '/persistent.inc', 'display_errors' => 0]);
$worker = $server->getWorkerPid();
$abort_statements = [
    'exit;',
    'throw new Exception();',
    'str_repeat("a", 1 << 30);',
    '(new Fiber(fn () => str_repeat("a", 1 << 30)))->start();',
];
foreach ($abort_statements as $abort_statement) {
    echo $server->run(<<<PHP
        OpenCL\DeviceArray::forget('key');
        OpenCL\DeviceArray::persistent('key', function () {
            \$array = OpenCL\DeviceArray::from([9], 'int');
            $abort_statement
            return \$array;
        });
        PHP);
    echo $server->run("print_json(\$array = get_persistent_array()); $abort_statement"), $server->run('print_json(get_persistent_array());');
}

// Request shutdown fails the unresolved user event, and with it the commands in the queue
echo $server->run(<<<'PHP'
    $queue = cl_get_default_queue();
    cl_enqueue_barrier_with_wait_list($queue, [$never = cl_create_user_event(cl_get_default_context())]);
    $kernel = cl_create_kernel(build_program('kernel void look(global const int *a) {}'), 'look');
    cl_set_kernel_args($kernel, get_persistent_array());
    cl_enqueue_nd_range_kernel($queue, $kernel, 1);
    PHP);
echo $server->run('print_json(get_persistent_array() + 1); check_worker_health();');
print_json($server->getWorkerPid() === $worker);
?>
--EXPECT--
creating [1,2,3]
[1,2,3]
creating [1,2,3]
[1,2,3]
creating [1,2,3]
[1,2,3]
creating [1,2,3]
[1,2,3]
[2,3,4]
healthy
true
