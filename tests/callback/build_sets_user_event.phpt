--TEST--
A wait continues while a build callback may still set its user event
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/callback.inc';

$context = cl_get_default_context();
$build_event = cl_create_user_event($context);
$program = cl_create_program_with_source($context, 'kernel void answer(global int *a) { *a = 45; }');
cl_build_program($program, callback: fn () => cl_set_user_event_status($build_event, CL_COMPLETE));
cl_wait_for_events([$build_event]);
print_json([get_build_status($program), run_answer_kernel($program)]);
?>
--EXPECT--
["success",45]
