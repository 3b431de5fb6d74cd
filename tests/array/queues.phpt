--TEST--
An array is synchronized across the queues of its context, and to() copies it between contexts
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require __DIR__ . '/array.inc';

$context = cl_get_default_context();
$out_of_order_flag = get_device_info('queue_properties') & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
$queues = [cl_get_default_queue(), cl_create_command_queue($context), cl_create_command_queue($context, null, $out_of_order_flag)];
// The kernel is slow, so that a command with a missing dependency would finish first
$kernel = cl_create_kernel(build_program('
    kernel void step_up(global volatile int *a) { for (int i = 0; i < 2000; i++) a[get_global_id(0)]++; }'), 'step_up');

$a = DeviceArray::zeros(8, 'int');
$snapshots = [];
for ($iteration = 0; $iteration < 18; $iteration++) {
    cl_set_kernel_args($kernel, $a);
    cl_enqueue_nd_range_kernel($queues[$iteration % 3], $kernel, 8);
    $snapshots[] = ($a->to($queues[intdiv($iteration, 3) % 3]) + 1)->compute();
}
print_json(array_map(fn ($snapshot) => $snapshot[7], $snapshots) === range(2001, 36001, 2000));

echo "A result has the queue of its first array\n";
$b = DeviceArray::from([1, 2], 'int', $queues[2]);
print_json([(1 + $b)->queue === $queues[2], ($a->slice(6) + $b)->queue === $queues[0], $a->slice(6) + $b]);

echo "Out of order\n";
for ($iteration = 0; $iteration < 50; $iteration++) {
    $b = ($b + 1)->compute();
    $b[0] = $iteration;
}
print_json([$b, $b->sum()]);

echo "event()\n";
cl_wait_for_events([$event = ($b + 1)->event()]);
print_json(cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS) === CL_COMPLETE);

echo "Another context\n";
$foreign = cl_create_command_queue(cl_create_context(get_device()));
$long = DeviceArray::from(HostArray::fromBytes($bytes = random_bytes((8 << 20) + 5), 'uchar'));
print_json($long->slice(3)->to($foreign)->toHost()->toBytes() === substr($bytes, 3));
$moved = $b->to($foreign);
print_json([$moved->queue === $foreign, $moved + 1, $b->slice(2)->to($foreign), $moved->to($queues[0]) + $b]);
?>
--EXPECT--
true
A result has the queue of its first array
[true,true,[36001,36002]]
Out of order
[[49,52],101]
event()
true
Another context
true
[true,[50,53],[],[98,104]]
