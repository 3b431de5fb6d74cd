--TEST--
A program whose compile failed can be recompiled with itself as a header
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../faults/faults.inc';

use_fault_icd();
$program = cl_create_program_with_source(cl_get_default_context(), 'int helper(void) { return 1; }');
fail_next_call('clCompileProgram');
print_exception(fn () => cl_compile_program($program));

cl_compile_program($program, headers: ['own.h' => $program]);
print_json(cl_get_program_build_info($program)['binary_type'] === CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
?>
--EXPECTF--
OpenCL\BuildException: cl_compile_program(): CL_OUT_OF_HOST_MEMORY: %a
true
