--TEST--
A PHP-FPM worker's resident size stays constant over requests, including those that leave pending work
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../fpm/fpm.inc';
require __DIR__ . '/soak.inc';

skip_without_fpm();
skip_without_resident_size();
?>
--FILE--
<?php

require __DIR__ . '/../fpm/fpm.inc';
require __DIR__ . '/soak.inc';

$server = start_fpm();
$worker = $server->getWorkerPid();
$enqueue_work = <<<'PHP'
    check_worker_health();
    $context = cl_get_default_context();
    $queue = cl_create_command_queue($context);
    $buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, data: $array = new OpenCL\HostArray(1 << 16, 'uchar'));
    $read = cl_enqueue_read_buffer($queue, $buffer, $array, 0, false, [cl_create_user_event($context)]);
    cl_set_event_callback($read, CL_COMPLETE, fn () => print "delivered\n", $array);
    $stream = cl_get_callback_stream();
    PHP;
// Creating a context is slow on a GPU, so only one request in 20 does
$requests = [
    'check_worker_health(); $buffer = create_buffer(range(1, 10_000), "int", cl_create_context(get_device()));',
    ...array_fill(0, 7, 'check_worker_health();'),
    ...array_fill(0, 6, "$enqueue_work exit;"),
    ...array_fill(0, 6, "$enqueue_work ini_set('display_errors', 0); throw new LogicException();"),
];
$failure_count = 0;
$descriptor_counts = [];

run_soak_test(function () use ($server, $worker, $requests, &$failure_count, &$descriptor_counts) {
    foreach ($requests as $code) {
        $failure_count += $server->run($code) !== "healthy\n";
    }
    $descriptor_counts[] = $server->run('echo count(scandir("/proc/self/fd"));');
}, size: count($requests), short_count: 200, full_count: 10_000, pid: $worker);
echo "$failure_count failed\n";
print_json([$server->getWorkerPid() === $worker, end($descriptor_counts) - $descriptor_counts[4]]);
?>
--EXPECTF--
flat: %d iterations added %d KiB to %d KiB
0 failed
[true,0]
