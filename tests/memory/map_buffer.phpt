--TEST--
A mapped buffer is an array, whose changes reach the device with the unmap
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([1, 2, 3, 4], 'int');
cl_enqueue_fill_buffer($queue, $buffer, pack('l', 7), 12);
$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ | CL_MAP_WRITE, 'int');
print_json($mapped);
$mapped[0] = -1;
$copy = clone $mapped;
$event = cl_enqueue_unmap_mem_object($queue, $mapped);
var_dump(cl_get_event_info($event, CL_EVENT_COMMAND_TYPE) === CL_COMMAND_UNMAP_MEM_OBJECT);
print_json(read_buffer($buffer, 'int'));
print_json($copy);

$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_WRITE_INVALIDATE_REGION, 'int', 4, 8);
cl_enqueue_unmap_mem_object($queue, $mapped->fill(5));
print_json(read_buffer($buffer, 'int'));

$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, ['low' => 'int', 'high' => 'int'], offset: 8);
print_json($mapped);
cl_enqueue_unmap_mem_object($queue, $mapped);
?>
--EXPECT--
[1,2,3,7]
bool(true)
[-1,2,3,7]
[-1,2,3,7]
[-1,5,5,7]
[{"low":5,"high":7}]
