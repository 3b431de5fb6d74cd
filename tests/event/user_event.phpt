--TEST--
A user event blocks its command and the rest of the queue, but no other queue
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([0, 0], 'int');
$start_event = cl_create_user_event($context);
$earlier = enqueue_store($queue, $buffer, 0, 1);
$deferred = enqueue_store($queue, $buffer, 0, 2, [$start_event]);
$later = cl_enqueue_copy_buffer($queue, $buffer, $buffer, 0, 4, 4);
print_json(read_buffer(create_buffer([7], 'int'), 'int', cl_create_command_queue($context)));
show_statuses($start_event, $deferred, $later);

cl_set_user_event_status($start_event, CL_COMPLETE);
cl_wait_for_events([$later]);
show_statuses($start_event, $earlier, $deferred, $later);
print_json(read_buffer($buffer, 'int'));

echo "A completed user event blocks nothing\n";
cl_enqueue_write_buffer($queue, $buffer, pack('l', 3), wait_for: [$start_event]);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECT--
[7]
waiting, waiting, waiting
complete, complete, complete, complete
[2,2]
A completed user event blocks nothing
[3,2]
