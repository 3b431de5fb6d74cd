--TEST--
With a callback, a program builds in the background, and using it waits for the build
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/callback.inc';

$context = cl_get_default_context();
$source = 'kernel void answer(global int *a) { *a = ANSWER; }';
$program = cl_create_program_with_source($context, $source);
cl_build_program($program, null, '-D ANSWER=42', function ($built_program, $user_data) use ($program) {
    print_json([$built_program === $program, $user_data, get_build_status($built_program), run_answer_kernel($built_program)]);
}, 'data');
echo "started\n";
run_callbacks(1);

$program = cl_create_program_with_source($context, $source);
cl_build_program($program, options: '-D ANSWER=43', callback: fn () => print "callback\n");
var_dump(run_answer_kernel($program));
run_callbacks(1);

echo "The callback keeps the program alive\n";
$print_result = fn ($built_program) => var_dump(run_answer_kernel($built_program));
cl_build_program(cl_create_program_with_source($context, $source), null, '-D ANSWER=44', $print_result);
run_callbacks(1);
?>
--EXPECT--
started
[true,"data","success",42]
int(43)
callback
The callback keeps the program alive
int(44)
