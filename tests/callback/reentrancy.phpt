--TEST--
A callback can enqueue and wait, and a nested wait dispatches no other callback
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([0], 'int');
$event = cl_enqueue_marker_with_wait_list($queue);
cl_set_event_callback($event, CL_COMPLETE, function ($event) use ($queue, $buffer) {
    echo "first starts\n";
    $inner = cl_enqueue_fill_buffer($queue, $buffer, pack('l', 5));
    cl_set_event_callback($inner, CL_COMPLETE, fn () => print "inner\n");
    cl_wait_for_events([$event, $inner]);
    cl_finish($queue);
    print_json([cl_dispatch_callbacks(), read_buffer($buffer, 'int')]);
    echo "first ends\n";
});
cl_set_event_callback($event, CL_COMPLETE, fn () => print "second\n");
cl_finish($queue);
cl_dispatch_callbacks();
?>
--EXPECT--
first starts
[0,[5]]
first ends
second
inner
