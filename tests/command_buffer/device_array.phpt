--TEST--
A recorded launch writes the current value of a DeviceArray, and leaves its snapshots unchanged
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/command_buffer.inc';

$array = DeviceArray::from([1, 2, 3, 4], 'int');
$command_buffer = record_commands(function ($commands) use ($array) {
    $kernel = create_affine_kernel();
    record_affine($commands, $kernel, $array, 2, 0);
    record_affine($commands, $kernel, $array, 1, 1);
});

foreach (get_target_queues() as $queue) {
    $snapshot = clone $array;
    cl_wait_for_events([cl_enqueue_command_buffer($command_buffer, $queue)]);
    print_json([$snapshot->toArray(), $array->toArray()]);
}
?>
--EXPECT--
[[1,2,3,4],[3,5,7,9]]
[[3,5,7,9],[7,11,15,19]]
[[7,11,15,19],[15,23,31,39]]
