--TEST--
Commands before the one that waits for a user event can be awaited
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$host_array = new HostArray(1, 'int');
$buffer = create_buffer([0], 'int');
$first = enqueue_store($queue, $buffer, 0, 1);
cl_enqueue_read_buffer($queue, $buffer, $host_array, blocking: false);
$start_event = cl_create_user_event($context);
$deferred = enqueue_store($queue, $buffer, 0, 2, [$start_event]);

cl_wait_for_events([$first]);
print_json($host_array);
show_statuses($first, $deferred);
?>
--EXPECT--
[1]
complete, waiting
