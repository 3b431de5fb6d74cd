--TEST--
cl_clone_kernel() requires an open kernel handle
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$program = build_program('kernel void nothing(global int *out) {}');
$kernel = cl_create_kernel($program, 'nothing');
cl_release($kernel);
print_exception(fn () => cl_clone_kernel($kernel));
print_exception(fn () => cl_clone_kernel($program, $code));
?>
--EXPECT--
TypeError: cl_clone_kernel(): Argument #1 ($kernel) must be a cl_kernel resource, released resource given
TypeError: cl_clone_kernel(): Argument #1 ($kernel) must be a cl_kernel resource, cl_program resource given
