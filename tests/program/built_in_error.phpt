--TEST--
A built-in kernel must be one that the device provides
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
print_exception(fn () => cl_create_program_with_built_in_kernels($context, null, 'no.such.kernel'));
print_json([cl_create_program_with_built_in_kernels($context, null, ['one', 'two'], $code), $code === CL_INVALID_VALUE]);
print_exception(fn () => cl_create_program_with_built_in_kernels($context, null, []));
print_exception(fn () => cl_create_program_with_built_in_kernels($context, null, "one\0two"));
print_exception(fn () => cl_create_program_with_built_in_kernels($context, null, [1]));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_create_program_with_built_in_kernels(): CL_INVALID_VALUE: the devices have no built-in kernel "no.such.kernel"
[false,true]
ValueError: cl_create_program_with_built_in_kernels(): Argument #3 ($kernel_names) must not be empty
ValueError: cl_create_program_with_built_in_kernels(): Argument #3 ($kernel_names) must not contain any null bytes%S
TypeError: cl_create_program_with_built_in_kernels(): Argument #3 ($kernel_names) must contain only strings, int given
