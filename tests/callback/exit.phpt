--TEST--
exit() in a callback ends the script, and a shutdown function can dispatch the remaining callbacks
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
register_shutdown_function(function () use ($queue) {
    echo "shutdown\n";
    cl_finish($queue);
});
$event = cl_enqueue_write_buffer($queue, create_buffer([0], 'int'), 'x', blocking: false);
cl_set_event_callback($event, CL_COMPLETE, function () {
    exit("exit\n");
});
cl_set_event_callback($event, CL_COMPLETE, fn () => print "second\n");
cl_finish($queue);
echo "not reached\n";
?>
--EXPECT--
exit
shutdown
second
