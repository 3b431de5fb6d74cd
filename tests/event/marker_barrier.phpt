--TEST--
A marker or barrier waits for its wait list, or without one for the queue's earlier commands
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$other_queue = cl_create_command_queue($context);
foreach (['cl_enqueue_marker_with_wait_list', 'cl_enqueue_barrier_with_wait_list'] as $enqueue) {
    $buffer = create_buffer([0], 'int');
    $start_event = cl_create_user_event($context);
    $store_event = enqueue_store($queue, $buffer, 0, 1, [$start_event]);
    $without_wait_list = $enqueue($queue);
    $with_wait_list = $enqueue($other_queue, [$without_wait_list]);
    show_statuses($without_wait_list, $with_wait_list);

    cl_set_user_event_status($start_event, CL_COMPLETE);
    cl_wait_for_events([$with_wait_list]);
    show_statuses($store_event, $without_wait_list, $with_wait_list);
    print_json(read_buffer($buffer, 'int', $other_queue));
}
?>
--EXPECT--
waiting, waiting
complete, complete, complete
[1]
waiting, waiting
complete, complete, complete
[1]
