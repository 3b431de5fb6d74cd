--TEST--
Only an access that conflicts with a pending transfer waits for it
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([5, 6, 7, 8], 'int');
$array = HostArray::from([1, 2, 3, 4], 'int');
$start_event = cl_create_user_event($context);
cl_enqueue_write_buffer($queue, $buffer, $array->subarray(0, 1), 0, false, [$start_event]);
cl_enqueue_read_buffer($queue, $buffer, $array->subarray(2, 1), 8, false);

var_dump(count($array));
print_json($array->subarray(0, 2));
$array->subarray(3)->fill(40);
print_exception(fn () => $array->subarray(0, 1)->fill(10));
print_exception(fn () => $array[2]);

cl_set_user_event_status($start_event, CL_COMPLETE);
print_json($array);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECTF--
int(4)
[1,2]
OpenCL\OpenCLException: %SCL_INVALID_OPERATION: this would wait forever, %s
OpenCL\OpenCLException: CL_INVALID_OPERATION: this would wait forever, %s
[1,2,7,40]
[1,6,7,8]
