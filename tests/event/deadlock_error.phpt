--TEST--
A wait for an unset user event throws, enqueues nothing, and can be retried once the event is set
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([0, 0], 'int');
$host_array = new HostArray(2, 'int');
$other_queue = cl_create_command_queue($context);
$start_event = cl_create_user_event($context);

print_exception(fn () => cl_wait_for_events([$start_event]));
print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, 'x', 4, wait_for: [$start_event]));
print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, '', wait_for: [$start_event]));
cl_finish($queue);

$deferred = enqueue_store($queue, $buffer, 0, 1, [$start_event]);
print_exception(fn () => cl_wait_for_events([$deferred]));
print_exception(fn () => cl_finish($queue));
print_exception(fn () => cl_enqueue_read_buffer($queue, $buffer, $host_array));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int'));
print_exception(fn () => cl_enqueue_read_buffer($other_queue, $buffer, $host_array, wait_for: [$deferred]));
cl_enqueue_marker_with_wait_list($other_queue, [$deferred]);
print_exception(fn () => cl_finish($other_queue));

cl_set_user_event_status($start_event, CL_COMPLETE);
cl_finish($other_queue);
print_json($host_array);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_wait_for_events(): CL_INVALID_OPERATION: this would wait forever, for a user event that is not set; call cl_set_user_event_status() first
OpenCL\OpenCLException: cl_enqueue_write_buffer(): CL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: cl_enqueue_write_buffer(): CL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: cl_wait_for_events(): CL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: cl_finish(): CL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: cl_enqueue_map_buffer(): CL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: cl_finish(): CL_INVALID_OPERATION: this would wait forever, %s
[0,0]
[1,0]
