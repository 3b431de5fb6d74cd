--TEST--
A loop of slow commands stays a few commands ahead of the device, also after many fast ones
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/timeout.inc';

skip_without_async_execution();
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';

// Calls $enqueue, which returns an event, $command_count times. Returns the peak number of unfinished events.
function measure_backlog($command_count, $enqueue)
{
    $is_unfinished = fn ($event) => cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS) > CL_COMPLETE;
    for ($i = $largest_backlog = 0, $events = []; $i < $command_count; $i++) {
        $events = array_filter([...$events, $enqueue()], $is_unfinished);
        $largest_backlog = max($largest_backlog, count($events));
    }
    cl_finish(cl_get_default_queue());
    return $largest_backlog;
}

// Commands have no estimate until two batches of them have been enqueued, so the next one waits for the first batch
$small = DeviceArray::uniform(16, 'float', 1)->compute();
$large = DeviceArray::uniform(1 << 22, 'float', 1)->compute();
for ($i = 0; $i < 1000; $i++) {
    $small->sin()->compute();
}
print_json(measure_backlog(9, fn () => $large->sin()->event()) <= 8);

$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('
    kernel void churn(global uint *state) {
        uint x = state[0];
        for (uint i = 0; i < get_global_size(0) * 16; i++) x = x * x + (x >> 7) + 1;
        state[1] = x;
    }'), 'churn');
cl_set_kernel_args($kernel, create_buffer([1, 0], 'uint'));
set_time_limit(600);
for ($i = 0; $i < 3000; $i++) {
    cl_enqueue_nd_range_kernel($queue, $kernel, 1);
}
print_json(measure_backlog(33, fn () => cl_enqueue_nd_range_kernel($queue, $kernel, 256)) <= 32);

echo "Commands behind a user event never wait\n";
$start_event = cl_create_user_event(cl_get_default_context());
cl_enqueue_barrier_with_wait_list($queue, [$start_event]);
for ($i = 0; $i < 3000; $i++) {
    cl_enqueue_nd_range_kernel($queue, $kernel, 1);
}
cl_set_user_event_status($start_event, CL_COMPLETE);
cl_finish($queue);
echo "finished\n";
?>
--EXPECT--
true
true
Commands behind a user event never wait
finished
