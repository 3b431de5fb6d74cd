--TEST--
A command on 0 bytes does nothing, and its event still follows its wait list
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([1, 2], 'int');
$other = create_buffer([3, 4], 'int');
$empty_array = new HostArray(0, 'int');
cl_enqueue_write_buffer($queue, $buffer, '');
cl_enqueue_read_buffer($queue, $buffer, $empty_array, 8);

$start_event = cl_create_user_event($context);
$events = [
    cl_enqueue_write_buffer($queue, $buffer, '', 8, false, [$start_event]),
    cl_enqueue_read_buffer($queue, $buffer, $empty_array, 4, false),
    cl_enqueue_copy_buffer($queue, $other, $buffer, size: 0),
    cl_enqueue_copy_buffer($queue, $other, $buffer, src_offset: 8),
    cl_enqueue_fill_buffer($queue, $buffer, 'x', size: 0),
    cl_enqueue_fill_buffer($queue, $buffer, 'x', offset: 8),
];
$is_complete = fn ($event) => cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS) === CL_COMPLETE;
print_json(array_map($is_complete, $events));
cl_set_user_event_status($start_event, CL_COMPLETE);
cl_wait_for_events($events);
print_json(array_map($is_complete, $events));
print_json(read_buffer($buffer, 'int'));
?>
--EXPECT--
[false,false,false,false,false,false]
[true,true,true,true,true,true]
[1,2]
