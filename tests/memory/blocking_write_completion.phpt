--TEST--
The return of a blocking write, which a driver may only have staged, does not mark any command complete
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$large_buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 16 << 20);

cl_enqueue_fill_buffer($queue, $large_buffer, "\7");
cl_enqueue_read_buffer($queue, $large_buffer, $host_array = new HostArray(2, 'char'), blocking: false);
cl_enqueue_write_buffer($queue, create_buffer([0], 'int'), 'abcd');
print_json($host_array);

echo "Memory that a buffer uses in place could be freed next\n";
cl_enqueue_fill_buffer($queue, $large_buffer, "\7");
$event = cl_enqueue_write_buffer($queue, cl_create_buffer($context, CL_MEM_USE_HOST_PTR, data: $host_array), 'ab');
print_json(cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS) === CL_COMPLETE);
?>
--EXPECT--
[7,7]
Memory that a buffer uses in place could be freed next
true
