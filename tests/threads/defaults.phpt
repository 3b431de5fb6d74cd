--TEST--
Threads that start OpenCL concurrently share the default context, and each has its own default queue
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/threads.inc';

skip_without_threads();
?>
--FILE--
<?php

require __DIR__ . '/threads.inc';

$output = serve_requests(<<<'PHP'
    $context = cl_get_context_info(cl_get_default_context())['id'];
    echo json_encode([$thread, $context, cl_get_command_queue_info(cl_get_default_queue())['id']]), "\n";
    PHP, 3);

$rows = array_map(fn ($line) => json_decode($line) ?? die($output), explode("\n", trim($output)));
$queues = [];
foreach ($rows as [$thread, , $queue]) {
    $queues[$thread][$queue] = $queue;
}
echo count($rows), " requests\n";
echo count(array_unique(array_column($rows, 1))), " context\n";
echo 'Queues of each thread: ', implode(' ', array_map('count', $queues)), "\n";
var_dump($queues[0] !== $queues[1], $queues[2] !== $queues[3]);
?>
--EXPECT--
12 requests
1 context
Queues of each thread: 1 1 1 1
bool(true)
bool(true)
