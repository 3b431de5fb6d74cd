--TEST--
A failed background build invokes its callback, and throws only when the program is used
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\BuildException;

require __DIR__ . '/callback.inc';

$context = cl_get_default_context();
$program = cl_create_program_with_source($context, 'kernel void answer(global int *a) { *a = MISSING; }');
cl_build_program($program, callback: function ($program) {
    $log = cl_get_program_build_info($program, null, CL_PROGRAM_BUILD_LOG);
    print_json([get_build_status($program), str_contains($log, 'MISSING')]);
});
echo "started\n";
run_callbacks(1);

try {
    run_answer_kernel($program);
} catch (BuildException $error) {
    print_json([$error->getCode() === CL_BUILD_PROGRAM_FAILURE, str_contains($error->log, 'MISSING')]);
}

print_exception(fn () => cl_build_program($program, callback: 'no_such_function'));
cl_build_program($program, null, '-D MISSING=7', fn ($program) => var_dump(run_answer_kernel($program)));
run_callbacks(1);
?>
--EXPECTF--
started
["error",true]
[true,true]
TypeError: cl_build_program(): Argument #4 ($callback) must be a valid callback or null, %s
int(7)
