--TEST--
A link accepts both spellings of -cl-no-signed-zeros
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$object = cl_create_program_with_source(cl_get_default_context(), 'kernel void put(global int *out) { *out = 7; }');
cl_compile_program($object);
foreach (['-cl-no-signed-zeros', '-cl-no-signed-zeroes'] as $option) {
    $program = cl_link_program(cl_get_default_context(), [$object], null, $option);
    print_json([cl_get_program_build_info($program)['options'], run_kernel(cl_create_kernel($program, 'put'))]);
}
?>
--EXPECT--
["-cl-no-signed-zeros",[7]]
["-cl-no-signed-zeroes",[7]]
