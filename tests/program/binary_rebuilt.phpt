--TEST--
A program from a binary can be built again, after a success or a failure
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$original = build_program('kernel void put(global int *out) { *out = 7; }');
$program = cl_create_program_with_binary(cl_get_default_context(), null, cl_get_program_info($original, CL_PROGRAM_BINARIES));

foreach (['', '-unheard-of', '-DUNUSED'] as $options) {
    try {
        cl_build_program($program, null, $options);
    } catch (OpenCL\OpenCLException) {
        // Some drivers ignore the options for a binary
    }
}
print_json(run_kernel(cl_create_kernel($program, 'put')));
?>
--EXPECTF--
%A[7]
