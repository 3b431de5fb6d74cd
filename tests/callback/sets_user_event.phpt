--TEST--
A wait continues while a callback may still set the user event that it depends on
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$other_queue = cl_create_command_queue($context);
$large_buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 1 << 20);
$complete_user_event = fn ($event, $status, $user_event) => cl_set_user_event_status($user_event, CL_COMPLETE);

foreach ([fn ($event) => cl_finish($queue), fn ($event) => cl_wait_for_events([$event])] as $iteration => $wait) {
    $buffer = create_buffer([0], 'int');
    [$first, $second] = [cl_create_user_event($context), cl_create_user_event($context)];
    $event = cl_enqueue_fill_buffer($queue, $buffer, pack('l', $iteration + 1), wait_for: [$second]);
    cl_set_event_callback(cl_enqueue_fill_buffer($other_queue, $large_buffer, 'a'), CL_COMPLETE, $complete_user_event, $first);
    $relay = cl_enqueue_fill_buffer($other_queue, $large_buffer, 'b', wait_for: [$first]);
    cl_set_event_callback($relay, CL_COMPLETE, $complete_user_event, $second);
    $wait($event);
    print_json(read_buffer($buffer, 'int'));
}

echo "The wait throws if the user event is unset after the last callback\n";
$unset_event = cl_create_user_event($context);
cl_set_event_callback(cl_enqueue_fill_buffer($other_queue, $large_buffer, 'c'), CL_COMPLETE, fn () => print "callback\n");
cl_set_event_callback(cl_enqueue_marker_with_wait_list($queue, [$unset_event]), CL_COMPLETE, $complete_user_event, $unset_event);
print_exception(fn () => cl_finish($queue));
?>
--EXPECTF--
[1]
[2]
The wait throws if the user event is unset after the last callback
callback
OpenCL\OpenCLException: cl_finish(): CL_INVALID_OPERATION: this would wait forever, %s
