--TEST--
A mapping is unmapped when its last view is dropped
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([1, 2, 3], 'int');
$view = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int')->subarray(1);
$view[0] = 20;
unset($view);
print_json(read_buffer($buffer, 'int'));

echo "A mapping keeps its buffer, queue and context alive\n";
$own_context = cl_create_context(get_device());
$mapped = cl_enqueue_map_buffer(cl_create_command_queue($own_context), create_buffer([4, 5], 'int', $own_context), CL_MAP_READ, 'int');
unset($own_context);
$other = create_buffer([8, 8], 'int');
print_json($mapped);

echo "A pending transfer keeps the mapping alive\n";
$start_event = cl_create_user_event($context);
$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE, 'int', 4);
cl_enqueue_read_buffer($queue, $other, $mapped, 0, false, [$start_event]);
unset($mapped);
cl_set_user_event_status($start_event, CL_COMPLETE);
cl_finish($queue);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECT--
[1,20,3]
A mapping keeps its buffer, queue and context alive
[4,5]
A pending transfer keeps the mapping alive
[1,8,8]
