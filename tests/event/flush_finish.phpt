--TEST--
cl_flush() submits a queue's commands without blocking, and cl_finish() waits for all of them
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([0, 0, 0], 'int');
$first = enqueue_store($queue, $buffer, 0, 1);
cl_flush($queue);
while (describe_status($first) === 'waiting') {
    usleep(1000);
}
show_statuses($first);

$start_event = cl_create_user_event($context);
$second = enqueue_store($queue, $buffer, 1, 2, [$start_event]);
$third = enqueue_store($queue, $buffer, 2, 3);
cl_flush($queue);
show_statuses($second, $third);

cl_set_user_event_status($start_event, CL_COMPLETE);
cl_finish($queue);
show_statuses($second, $third);
print_json(read_buffer($buffer, 'int', cl_create_command_queue($context)));
?>
--EXPECT--
complete
waiting, waiting
complete, complete
[1,2,3]
