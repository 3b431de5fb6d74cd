--TEST--
A script can end with memory mapped, also in a queue that waits for a user event
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_create_context(get_device());
$queue = cl_create_command_queue($context);
$retained = cl_enqueue_map_buffer($queue, create_buffer([1], 'int', $context), CL_MAP_WRITE, 'int');
$dropped = cl_enqueue_map_buffer($queue, create_buffer([2], 'int', $context), CL_MAP_WRITE, 'int');
$unmapped = cl_enqueue_map_buffer($queue, create_buffer([3], 'int', $context), CL_MAP_WRITE, 'int');
print_json([$retained, $dropped, $unmapped]);

cl_enqueue_marker_with_wait_list($queue, [$unset_event = cl_create_user_event($context)]);
unset($dropped);
cl_enqueue_unmap_mem_object($queue, $unmapped);
echo "end\n";
?>
--EXPECT--
[[1],[2],[3]]
end
