--TEST--
Creating a kernel requires a built program that defines it
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$program = cl_create_program_with_source(cl_get_default_context(), 'kernel void blur(global int *out) {}');
print_exception(fn () => cl_create_kernel($program, 'blur'));
print_exception(fn () => cl_create_kernels_in_program($program));
print_json([cl_create_kernels_in_program($program, $code), $code === CL_INVALID_PROGRAM_EXECUTABLE]);

cl_build_program($program);
print_exception(fn () => cl_create_kernel($program, 'Blur'));
print_exception(fn () => cl_create_kernel($program, ''));
print_exception(fn () => cl_create_kernel($program, "blur\0"));
print_exception(fn () => cl_create_kernels_in_program(cl_get_default_context()));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_create_kernel(): CL_INVALID_PROGRAM_EXECUTABLE: the program has not been built; call cl_build_program() or cl_link_program() first
OpenCL\OpenCLException: cl_create_kernels_in_program(): CL_INVALID_PROGRAM_EXECUTABLE: the program has not been built; %s
[false,true]
OpenCL\OpenCLException: cl_create_kernel(): CL_INVALID_KERNEL_NAME: the program has no kernel "Blur"; it has blur
OpenCL\OpenCLException: cl_create_kernel(): CL_INVALID_KERNEL_NAME: the program has no kernel ""; it has blur
ValueError: cl_create_kernel(): Argument #2 ($name) must not contain any null bytes
TypeError: cl_create_kernels_in_program(): Argument #1 ($program) must be a cl_program resource, cl_context resource given
