--TEST--
Blocking transfers move strings, arrays and views at byte offsets
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 8);
cl_enqueue_write_buffer($queue, $buffer, "\1\2\3");
cl_enqueue_write_buffer($queue, $buffer, HostArray::from([4, 5, 6, 7], 'uchar')->subarray(1, 2), 6);
print_json(read_buffer($buffer, 'uchar'));

$host_array = HostArray::from([9, 9, 9, 9, 9], 'uchar');
$event = cl_enqueue_read_buffer($queue, $buffer, $host_array->subarray(1, 3), offset: 1);
var_dump(cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS) === CL_COMPLETE);
print_json($host_array);

cl_enqueue_write_buffer($queue, $buffer, HostArray::from([-1.5], 'float'), 3);
cl_enqueue_read_buffer($queue, $buffer, $float = new HostArray(1, 'float'), 3);
print_json($float);

$pinned = HostArray::pinned($context, 2, 'int')->fill(-7);
cl_enqueue_write_buffer($queue, $buffer, $pinned);
cl_enqueue_read_buffer($queue, $buffer, $pinned->fill(0)->subarray(1), blocking: false);
print_json($pinned);
?>
--EXPECT--
[1,2,3,0,0,0,5,6]
bool(true)
[9,2,3,0,9]
[-1.5]
[0,-7]
