--TEST--
cl_get_event_info() rejects handles of the wrong type and unknown names
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();

print_exception(fn () => cl_get_event_info($queue));
print_exception(fn () => cl_get_event_info(cl_enqueue_marker_with_wait_list($queue), CL_PROFILING_COMMAND_END));
?>
--EXPECTF--
TypeError: cl_get_event_info(): Argument #1 ($event) %s
ValueError: cl_get_event_info(): Argument #2 ($name) %s
