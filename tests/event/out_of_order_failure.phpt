--TEST--
In an out-of-order queue, a failure propagates only to dependent commands
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/event.inc';

skip_without_out_of_order();
?>
--FILE--
<?php

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_create_command_queue($context, properties: CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
$buffers = array_map(fn () => create_buffer([0], 'int'), range(0, 3));
$start_event = cl_create_user_event($context);
$deferred = enqueue_store($queue, $buffers[0], 0, 1, [$start_event]);
$independent = enqueue_store($queue, $buffers[1], 0, 1);
$dependent = enqueue_store($queue, $buffers[2], 0, 1, [$deferred, $independent]);
$barrier = cl_enqueue_barrier_with_wait_list($queue);
$after_barrier = enqueue_store($queue, $buffers[3], 0, 1);

cl_set_user_event_status($start_event, -7);
print_exception(fn () => cl_finish($queue));
show_statuses($deferred, $independent, $dependent, $barrier, $after_barrier);
print_json(array_map(fn ($buffer) => read_buffer($buffer, 'int', $queue)[0], $buffers));
?>
--EXPECT--
OpenCL\OpenCLException: cl_finish(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: a command of the queue failed with status -7
failed -7, complete, failed -7, failed -7, failed -7
[0,1,0,0]
