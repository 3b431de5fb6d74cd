--TEST--
A failed event in a wait list is rejected
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([5], 'int');
$host_array = new HostArray(1, 'int');
$user_event = cl_create_user_event($context);
$command = cl_enqueue_marker_with_wait_list(cl_create_command_queue($context), [$user_event]);
$valid_event = cl_enqueue_marker_with_wait_list($queue);
cl_set_user_event_status($user_event, -7);

print_exception(fn () => cl_enqueue_read_buffer($queue, $buffer, $host_array, wait_for: [$user_event]));
print_exception(fn () => enqueue_store($queue, $buffer, 0, 1, [$valid_event, $command]));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int', wait_for: [$command]));
print_exception(fn () => cl_enqueue_barrier_with_wait_list($queue, [$user_event]));
print_exception(fn () => cl_wait_for_events([$user_event, $valid_event]));
print_exception(fn () => cl_wait_for_events([$command]));

cl_finish($queue);
print_json([$host_array, read_buffer($buffer, 'int')]);
?>
--EXPECTF--
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: an event in $wait_for failed with status -7
OpenCL\OpenCLException: cl_enqueue_fill_buffer(): %s: an event in $wait_for failed with status -7
OpenCL\OpenCLException: cl_enqueue_map_buffer(): %s: an event in $wait_for failed with status -7
OpenCL\OpenCLException: cl_enqueue_barrier_with_wait_list(): %s: an event in $wait_for failed with status -7
OpenCL\OpenCLException: cl_wait_for_events(): %s: an awaited event failed with status -7
OpenCL\OpenCLException: cl_wait_for_events(): %s: an awaited event failed with status -7
[[0],[5]]
