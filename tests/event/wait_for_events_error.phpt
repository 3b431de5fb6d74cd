--TEST--
cl_wait_for_events(), cl_flush() and cl_finish() reject handles of the wrong type
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$event = cl_enqueue_marker_with_wait_list($queue);
print_exception(fn () => cl_wait_for_events($event));
print_exception(fn () => cl_wait_for_events([$event, $queue]));
print_exception(fn () => cl_flush($event));
print_exception(fn () => cl_finish($context));
?>
--EXPECTF--
TypeError: cl_wait_for_events(): Argument #1 ($events) %s
TypeError: cl_wait_for_events(): Argument #1 ($events) %s
TypeError: cl_flush(): Argument #1 ($queue) %s
TypeError: cl_finish(): Argument #1 ($queue) %s
