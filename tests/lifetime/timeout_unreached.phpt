--TEST--
Under a time limit that is not reached, every kind of wait returns its usual result
--EXTENSIONS--
opencl
--INI--
max_execution_time=600
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../event/event.inc';

$queue = cl_get_default_queue();
$other_queue = cl_create_command_queue(cl_get_default_context());
$buffer = create_buffer([0], 'int');
$host_array = new HostArray(1, 'int');

cl_set_event_callback(enqueue_store($queue, $buffer, 0, 1), CL_COMPLETE, fn () => print "called\n");
cl_finish($queue);
cl_wait_for_events([enqueue_store($queue, $buffer, 0, 2)]);
print_json(read_buffer($buffer, 'int', $other_queue));
cl_enqueue_read_buffer($other_queue, $buffer, $host_array, wait_for: [enqueue_store($queue, $buffer, 0, 3)]);
print_json($host_array);
enqueue_store($queue, $buffer, 0, 4);
cl_enqueue_read_buffer($queue, $buffer, $host_array, blocking: false);
print_json($host_array);

echo "Deadlock and failure\n";
$deferred = enqueue_store($queue, $buffer, 0, 5, [$start_event = cl_create_user_event(cl_get_default_context())]);
print_exception(fn () => read_buffer($buffer, 'int'));
cl_set_user_event_status($start_event, -7);
print_exception(fn () => cl_wait_for_events([$deferred]));
print_exception(fn () => cl_finish($queue));
enqueue_store($queue, $buffer, 0, 6);
print_json(cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, 'int'));
?>
--EXPECTF--
called
[2]
[3]
[4]
Deadlock and failure
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: cl_wait_for_events(): %s failed with status -7
OpenCL\OpenCLException: cl_finish(): %s failed with status -7
[6]
