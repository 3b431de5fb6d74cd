--TEST--
Transfers that share an array keep their order across queues and contexts
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$source = create_buffer([1, 2, 3], 'int');
$target = create_buffer([0, 0, 0], 'int');
$other_queue = cl_create_command_queue($context);
$staging = new HostArray(3, 'int');

$start_event = cl_create_user_event($context);
cl_enqueue_read_buffer($queue, $source, $staging, 0, false, [$start_event]);
cl_enqueue_write_buffer($other_queue, $target, $staging, 0, false);
cl_set_user_event_status($start_event, CL_COMPLETE);
print_json(read_buffer($target, 'int', $other_queue));

$foreign_context = cl_create_context(get_device());
$foreign_queue = cl_create_command_queue($foreign_context);
$foreign_target = create_buffer([0, 0, 0], 'int', $foreign_context);
cl_enqueue_read_buffer($queue, $source, $staging->fill(0), 0, false);
cl_enqueue_write_buffer($foreign_queue, $foreign_target, $staging, 0, false);
print_json(read_buffer($foreign_target, 'int', $foreign_queue));
?>
--EXPECT--
[1,2,3]
[1,2,3]
