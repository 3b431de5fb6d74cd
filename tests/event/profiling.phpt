--TEST--
The timestamps of a profiled command are ordered
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_create_command_queue($context, properties: CL_QUEUE_PROFILING_ENABLE);
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 1 << 20);
$first = cl_enqueue_write_buffer($queue, $buffer, str_repeat('x', 1 << 20), blocking: false);
$second = cl_enqueue_read_buffer($queue, $buffer, new HostArray(1 << 20, 'uchar'), blocking: false);
cl_finish($queue);

['queued' => $queued, 'submit' => $submit, 'start' => $start, 'end' => $end] = cl_get_event_profiling_info($first);
print_json([is_int($queued), $queued <= $submit, $submit <= $start, $start <= $end, $queued < $end]);
var_dump(cl_get_event_profiling_info($first, CL_PROFILING_COMMAND_END) === $end);
var_dump(cl_get_event_profiling_info($second, CL_PROFILING_COMMAND_START) >= $start);
?>
--EXPECT--
[true,true,true,true,true]
bool(true)
bool(true)
