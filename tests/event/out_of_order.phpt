--TEST--
In an out-of-order queue, only wait lists and barriers block commands
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/event.inc';

skip_without_out_of_order();
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_create_command_queue($context, properties: CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
[$first, $second, $third] = [create_buffer([0], 'int'), create_buffer([0], 'int'), create_buffer([0], 'int')];
$start_event = cl_create_user_event($context);
$deferred = enqueue_store($queue, $first, 0, 1, [$start_event]);
$independent = enqueue_store($queue, $second, 0, 2);
$marker = cl_enqueue_marker_with_wait_list($queue);
$barrier = cl_enqueue_barrier_with_wait_list($queue);
$after_barrier = cl_enqueue_copy_buffer($queue, $first, $third);
show_statuses($deferred, $marker, $barrier, $after_barrier);
print_exception(fn () => cl_wait_for_events([$marker]));
print_exception(fn () => cl_wait_for_events([$after_barrier]));

cl_set_user_event_status($start_event, CL_COMPLETE);
cl_wait_for_events([$after_barrier, $marker]);
show_statuses($deferred, $independent, $barrier);
print_json([read_buffer($second, 'int', $queue), read_buffer($third, 'int', $queue)]);

echo "Transfers that share an array keep their order\n";
$start_event = cl_create_user_event($context);
$staging = new HostArray(1, 'int');
cl_enqueue_read_buffer($queue, $second, $staging, 0, false, [$start_event]);
cl_enqueue_write_buffer($queue, $third, $staging, 0, false);
cl_set_user_event_status($start_event, CL_COMPLETE);
cl_finish($queue);
print_json(read_buffer($third, 'int', $queue));
?>
--EXPECTF--
waiting, waiting, waiting, waiting
OpenCL\OpenCLException: cl_wait_for_events(): CL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: cl_wait_for_events(): CL_INVALID_OPERATION: this would wait forever, %s
complete, complete, complete
[[2],[1]]
Transfers that share an array keep their order
[2]
