--TEST--
A program from source has no specialization constants
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$program = cl_create_program_with_source(cl_get_default_context(), 'kernel void nothing() {}');
print_exception(fn () => cl_set_program_specialization_constant($program, 7, 1, 'uint'));
print_exception(fn () => cl_set_program_specialization_constant(null, 7, 1, 'uint'));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_set_program_specialization_constant(): CL_INVALID_PROGRAM: only a program from SPIR-V has specialization constants
TypeError: cl_set_program_specialization_constant(): Argument #1 ($program) must be a cl_program resource, null given
