--TEST--
Undelivered callbacks are discarded at the end of the request
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$callback = fn () => print "delivered\n";
$buffer = create_buffer([0], 'int');
cl_set_event_callback(cl_enqueue_write_buffer($queue, $buffer, 'x'), CL_COMPLETE, $callback, $buffer);
cl_set_event_callback($unset_event = cl_create_user_event($context), CL_COMPLETE, $callback, $unset_event);
cl_set_event_callback(cl_enqueue_marker_with_wait_list($queue, [$unset_event]), CL_COMPLETE, $callback);
cl_set_mem_object_destructor_callback($buffer, $callback, $buffer);
cl_set_context_destructor_callback(cl_create_context(get_device(), null, $callback), $callback);
$stream = cl_get_callback_stream();
echo "end\n";
?>
--EXPECT--
end
