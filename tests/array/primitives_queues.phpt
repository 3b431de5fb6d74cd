--TEST--
Scan, sort, indexing and bincount() work across queues, including out-of-order ones, and leak no memory
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';

function run_primitives($queue, $index_queue)
{
    $a = DeviceArray::from(array_map(fn ($i) => $i * 37 % 101, range(0, 299)), 'float', $queue);
    $indices = DeviceArray::from([2000, 0, 5], 'long', $index_queue);
    $valid_indices = DeviceArray::from([7, 0, 7], 'long', $index_queue);
    $actions = [
        fn () => [$a->cumsum(), $a->sort(), $a->argsort(), $a->topK(3), $a->topK(0), $a->unique()],
        fn () => [$a->take($valid_indices), $a->put($valid_indices, 1), $a->filter($a->to($index_queue)->gt(50))],
        fn () => [$valid_indices->bincount(), $valid_indices->bincount($a->slice(0, 3)), $indices->bincount($a->slice(0, 3))],
        fn () => $a->take($indices)->toArray(),
        fn () => $a->put($indices, 1)->toArray(),
        fn () => $a->put($valid_indices, [1, 2]),
        fn () => DeviceArray::from([-1], 'long', $queue)->bincount(),
    ];
    return json_encode(array_map(function ($action) {
        try {
            return $action();
        } catch (ValueError $error) {
            return $error->getMessage();
        }
    }, $actions));
}

$default = cl_get_default_queue();
$expected = run_primitives($default, $default);
$properties = get_device_info('queue_on_host_properties') & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
$other = cl_create_command_queue(cl_get_default_context(), properties: $properties);
print_json([run_primitives($other, $default) === $expected, run_primitives($default, $other) === $expected]);

$before = memory_get_usage();
for ($iteration = 0; $iteration < 3; $iteration++) {
    run_primitives($default, $default);
}
print_json(memory_get_usage() - $before);
?>
--EXPECT--
[true,true]
0
