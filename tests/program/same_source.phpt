--TEST--
Programs of the same source on the default context do not affect each other
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$source = 'kernel void add(global int *out, int x) { *out = x + N; }';
$first = build_program($source, '-DN=100');
$second = build_program($source, '-DN=100');
$first_kernel = cl_create_kernel($first, 'add');
$second_kernel = cl_create_kernel($second, 'add');
cl_set_kernel_arg($first_kernel, 'x', 1);
cl_set_kernel_arg($second_kernel, 'x', 2);
print_json([run_kernel($first_kernel), run_kernel($second_kernel)]);
print_json([$first === $second, cl_get_kernel_info($second_kernel, CL_KERNEL_PROGRAM) === $second]);

unset($second_kernel);
cl_build_program($second, null, '-DN=200');
$third = build_program($source, '-DN=100');
foreach ([$first, $second, $third] as $program) {
    $kernel = cl_create_kernel($program, 'add');
    cl_set_kernel_arg($kernel, 'x', 3);
    print_json(run_kernel($kernel));
}
?>
--EXPECT--
[[101],[102]]
[false,true]
[103]
[203]
[103]
