--TEST--
The fault ICD fails the configured call, and counts references
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd();
$context = cl_create_context(cl_get_device_ids()[0]);
$print_reference_counts = fn () => print_json(array_filter(array_slice(get_driver_state(), 2)));

$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 100);
fail_next_call('clEnqueueMarkerWithWaitList', CL_OUT_OF_RESOURCES);
$queue = cl_create_command_queue($context);
print_exception(fn () => cl_enqueue_marker_with_wait_list($queue));
$event = cl_enqueue_marker_with_wait_list($queue);
$print_reference_counts();
cl_finish($queue);
unset($buffer, $queue, $event);
$print_reference_counts();
?>
--EXPECTF--
OpenCL\OpenCLException: cl_enqueue_marker_with_wait_list(): CL_OUT_OF_RESOURCES: %s
{"bytes":100,"context":1,"queue":1,"mem":1,"event":1}
{"context":1}
