--TEST--
Options are passed to the compiler, and a program without kernel objects can be rebuilt
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$source = 'kernel void answer(global int *out) { *out = A * B; }';
foreach ([cl_get_default_context(), cl_create_context(get_device())] as $context) {
    $program = cl_create_program_with_source($context, $source);
    cl_build_program($program, get_device(), '-D A=6 -DB=7 -cl-mad-enable');
    print_json(run_kernel(cl_create_kernel($program, 'answer')));
    cl_build_program($program, [get_device()], options: '-DA=2 -DB=3');
    print_json(run_kernel(cl_create_kernel($program, 'answer')));
}
?>
--EXPECT--
[42]
[6]
[42]
[6]
