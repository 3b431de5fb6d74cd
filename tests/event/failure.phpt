--TEST--
A failed user event fails all dependent commands without running them, and cl_finish() throws once
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('kernel void mark(global int *a) { a[2] = 3; }'), 'mark');
$buffer = create_buffer([0, 0, 0, 0, 0], 'int');
cl_set_kernel_args($kernel, $buffer);
$other_queue = cl_create_command_queue($context);
$start_event = cl_create_user_event($context);

$earlier = enqueue_store($queue, $buffer, 0, 1);
$deferred = enqueue_store($queue, $buffer, 1, 2, [$start_event]);
cl_enqueue_nd_range_kernel($queue, $kernel, 1);
$write = cl_enqueue_write_buffer($queue, $buffer, pack('l', 4), 12, false);
$other_queue_event = enqueue_store($other_queue, $buffer, 4, 5, [$write]);
cl_set_user_event_status($start_event, -7);

print_exception(fn () => cl_finish($queue));
print_exception(fn () => cl_finish($queue));
print_exception(fn () => cl_finish($other_queue));
show_statuses($start_event, $earlier, $deferred, $write, $other_queue_event);
print_json(read_buffer($buffer, 'int'));

echo "The queues still work\n";
cl_wait_for_events([enqueue_store($other_queue, $buffer, 4, 5, [cl_enqueue_nd_range_kernel($queue, $kernel, 1)])]);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECT--
OpenCL\OpenCLException: cl_finish(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: a command of the queue failed with status -7
nothing was thrown
OpenCL\OpenCLException: cl_finish(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: a command of the queue failed with status -7
failed -7, complete, failed -7, failed -7, failed -7
[1,0,0,0,0]
The queues still work
[1,0,3,0,5]
