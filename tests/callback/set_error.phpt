--TEST--
Callback registration rejects handles of the wrong type, unknown statuses and non-callables
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$event = cl_enqueue_marker_with_wait_list($queue);
$callback = fn () => print "delivered\n";
print_exception(fn () => cl_set_event_callback($queue, CL_COMPLETE, $callback));
print_exception(fn () => cl_set_event_callback($event, CL_QUEUED, $callback));
print_exception(fn () => cl_set_event_callback($event, -1, $callback));
print_exception(fn () => cl_set_event_callback($event, CL_COMPLETE, null));
print_exception(fn () => cl_set_mem_object_destructor_callback($context, $callback));
print_exception(fn () => cl_set_context_destructor_callback($event, $callback));
print_exception(fn () => cl_set_program_release_callback($context, $callback));
print_exception(fn () => cl_create_context(get_device(), null, 42));
cl_finish($queue);
var_dump(cl_dispatch_callbacks());
?>
--EXPECTF--
TypeError: cl_set_event_callback(): Argument #1 ($event) %s
ValueError: cl_set_event_callback(): Argument #2 ($status) %s
ValueError: cl_set_event_callback(): Argument #2 ($status) %s
TypeError: cl_set_event_callback(): Argument #3 ($callback) %s
TypeError: cl_set_mem_object_destructor_callback(): Argument #1 ($mem_object) %s
TypeError: cl_set_context_destructor_callback(): Argument #1 ($context) %s
TypeError: cl_set_program_release_callback(): Argument #1 ($program) %s
TypeError: cl_create_context(): Argument #3 ($callback) %s
int(0)
