--TEST--
A command deferred behind a user event blocks no other queue, even on the same buffer
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
[$blocked_queue, $other_queue] = [cl_create_command_queue($context), cl_create_command_queue($context)];
$map = fn ($buffer) => cl_enqueue_map_buffer($other_queue, $buffer, CL_MAP_READ, 'int');

// PoCL enqueues internal migration commands for a map, which would also wait for the user event
foreach ([CL_COMPLETE, -1] as $status) {
    $start_event = cl_create_user_event($context);
    $buffer = create_buffer([1, 2], 'int');
    $mapped = cl_enqueue_map_buffer($blocked_queue, $written = create_buffer([3], 'int'), CL_MAP_WRITE, 'int');
    cl_enqueue_unmap_mem_object($blocked_queue, $mapped, [$start_event]);
    cl_enqueue_fill_buffer($blocked_queue, $written, pack('l', 4));
    cl_enqueue_fill_buffer($blocked_queue, $buffer, pack('l', 5), 4);
    print_json([$map($buffer)[0], $map(create_buffer([6], 'int'))[0]]);

    cl_set_user_event_status($start_event, $status);
    print_exception(fn () => cl_finish($blocked_queue));
    print_json([$map($buffer), $map($written)]);
}
?>
--EXPECT--
[1,6]
nothing was thrown
[[1,5],[4]]
[1,6]
OpenCL\OpenCLException: cl_finish(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: a command of the queue failed with status -1
[[1,2],[3]]
