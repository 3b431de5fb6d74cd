--TEST--
A program's release callback runs once its last kernel is released
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/callback.inc';

$program = build_program('kernel void answer(global int *a) { *a = 42; }', null, cl_create_context(get_device()));
cl_set_program_release_callback($program, fn (...$arguments) => print_json($arguments), 'released');
$kernel = cl_create_kernel($program, 'answer');
unset($program);
var_dump(cl_dispatch_callbacks());

unset($kernel);
echo "dropped\n";
run_callbacks(1);
?>
--EXPECT--
int(0)
dropped
["released"]
