--TEST--
SPIR-V and its specialization constants are checked
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/spirv.inc';

skip_without('il_version', 'SPIR-V');
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/spirv.inc';

$context = cl_get_default_context();
foreach (['', 'abc', 'kernel void answer(global int *out) {}  '] as $il) {
    print_exception(fn () => cl_create_program_with_il($context, $il));
}

$program = cl_create_program_with_il($context, build_spirv_module());
print_exception(fn () => cl_set_program_specialization_constant($program, 9, 1, 'uint'));
print_exception(fn () => cl_set_program_specialization_constant($program, 7, 1, 'ulong'));
print_exception(fn () => cl_set_program_specialization_constant($program, (1 << 32) + 7, 1, 'uint'));
print_exception(fn () => cl_set_program_specialization_constant($program, 7, -1, 'uint'));
print_exception(fn () => cl_set_program_specialization_constant($program, 7, [1, 2], 'ushort2'));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_create_program_with_il(): CL_INVALID_VALUE: $il is not a SPIR-V module
OpenCL\OpenCLException: cl_create_program_with_il(): CL_INVALID_VALUE: $il is not a SPIR-V module
OpenCL\OpenCLException: cl_create_program_with_il(): CL_INVALID_VALUE: $il is not a SPIR-V module
OpenCL\OpenCLException: cl_set_program_specialization_constant(): CL_INVALID_SPEC_ID: %s
OpenCL\OpenCLException: cl_set_program_specialization_constant(): CL_INVALID_VALUE: %s
ValueError: cl_set_program_specialization_constant(): Argument #2 ($spec_id) must be between 0 and 4294967295
ValueError: cl_set_program_specialization_constant(): Argument #3 ($value) must fit uint (%s), -1 given
ValueError: cl_set_program_specialization_constant(): Argument #4 ($type) must be "bool" or the name of a scalar type
