--TEST--
The callback stream becomes readable even if clSetEventCallback() fails
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd();
$queue = cl_get_default_queue();
$readable = [cl_get_callback_stream()];
$event = cl_enqueue_fill_buffer($queue, cl_create_buffer(cl_get_default_context(), 0, 16 << 20), 'x');

fail_next_call('clSetEventCallback');
cl_set_event_callback($event, CL_COMPLETE, fn ($event, $status) => print_json($status));
print_json([stream_select($readable, $none, $none, 30), cl_dispatch_callbacks()]);
?>
--EXPECT--
0
[1,1]
