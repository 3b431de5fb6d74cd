--TEST--
Buffers keep their contents when they migrate
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffers = [create_buffer([1, 2], 'int'), create_buffer([3], 'int')];
$event = cl_enqueue_migrate_mem_objects($queue, $buffers);
cl_enqueue_migrate_mem_objects($queue, ['any key' => $buffers[0]], CL_MIGRATE_MEM_OBJECT_HOST, [$event]);
cl_finish($queue);
var_dump(cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS) === CL_COMPLETE);
print_json(read_buffer($buffers[0], 'int'));
print_json(read_buffer($buffers[1], 'int'));

cl_enqueue_migrate_mem_objects($queue, [$buffers[1]], CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED);
cl_enqueue_write_buffer($queue, $buffers[1], pack('l', 4));
print_json(read_buffer($buffers[1], 'int'));
?>
--EXPECT--
bool(true)
[1,2]
[3]
[4]
