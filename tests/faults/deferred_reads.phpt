--TEST--
Host memory is neither read nor freed on an event's status alone, which is not a synchronization point
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/faults.inc';

use_fault_icd(defer_reads: true);
$context = cl_get_default_context();
$buffer = create_buffer([1, 2, 3], 'int');

function start_read($queue, $buffer)
{
    cl_enqueue_read_buffer($queue, $buffer, $destination = new HostArray(3, 'int'), blocking: false);
    return $destination;
}

foreach ([0, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE] as $properties) {
    $queue = cl_create_command_queue($context, null, $properties);

    // Dispatching callbacks polls the in-flight commands
    $destination = start_read($queue, $buffer);
    cl_dispatch_callbacks();
    print_json($destination->toArray());

    // A series of transfers also polls the in-flight commands
    $destinations = array_map(fn () => start_read($queue, $buffer), range(1, 40));
    print_json(array_unique(array_map(fn ($destination) => $destination->toArray(), $destinations), SORT_REGULAR));
    cl_finish($queue);

    // A late write would corrupt the array that reuses the freed memory
    start_read($queue, $buffer);
    cl_dispatch_callbacks();
    $zeros = new HostArray(3, 'int');
    cl_finish($queue);
    print_json($zeros->toArray());
}
?>
--EXPECT--
[1,2,3]
[[1,2,3]]
[0,0,0]
[1,2,3]
[[1,2,3]]
[0,0,0]
