--TEST--
An unmap waits for another queue's transfer into the mapping
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([0, 0], 'int');
$other_queue = cl_create_command_queue($context);
$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int');
$start_event = cl_create_user_event($context);
cl_enqueue_read_buffer($other_queue, create_buffer([1, 2], 'int'), $mapped, 0, false, [$start_event]);
$unmap = cl_enqueue_unmap_mem_object($queue, $mapped);
var_dump(cl_get_event_info($unmap, CL_EVENT_COMMAND_EXECUTION_STATUS) > CL_COMPLETE);
cl_set_user_event_status($start_event, CL_COMPLETE);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECT--
bool(true)
[1,2]
