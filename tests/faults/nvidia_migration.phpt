--TEST--
On NVIDIA's driver, which crashes on migrating sub-buffers, a migration only orders commands
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd(nvidia: true);
$parent = create_buffer([1, 2, 3], 'int');
$sub_buffer = cl_create_sub_buffer($parent, 0, 0, 8);
$event = cl_enqueue_migrate_mem_objects(cl_get_default_queue(), [$sub_buffer, $parent], CL_MIGRATE_MEM_OBJECT_HOST);
cl_wait_for_events([$event]);
print_json([cl_get_event_info($event, CL_EVENT_COMMAND_TYPE) === CL_COMMAND_MIGRATE_MEM_OBJECTS, read_buffer($sub_buffer, 'int')]);
?>
--EXPECT--
[true,[1,2]]
