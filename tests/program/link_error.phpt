--TEST--
Only compiled programs of the context link, and only a linked one has kernels
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$source = 'int helper(void) { return 1; } kernel void answer(global int *out) { *out = helper(); }';
$program = cl_create_program_with_source($context, $source);
print_exception(fn () => cl_link_program($context, []));
print_exception(fn () => cl_link_program($context, [$source]));
print_exception(fn () => cl_link_program($context, [$program]));
print_exception(fn () => cl_link_program($context, [build_program($source)]));
$executable = cl_create_program_with_binary($context, null, cl_get_program_info(build_program($source), CL_PROGRAM_BINARIES));
print_exception(fn () => cl_link_program($context, [$executable]));

cl_compile_program($program);
print_exception(fn () => cl_link_program(cl_create_context(get_device()), [$program]));
print_exception(fn () => cl_create_kernel($program, 'answer'));
?>
--EXPECTF--
ValueError: cl_link_program(): Argument #2 ($programs) must contain at least one program
TypeError: cl_link_program(): Argument #2 ($programs) must have as each element a cl_program resource, string given
OpenCL\OpenCLException: cl_link_program(): CL_INVALID_OPERATION: each program must be a library or come from cl_compile_program()
OpenCL\OpenCLException: cl_link_program(): CL_INVALID_OPERATION: each program must be a library or come from cl_compile_program()
OpenCL\OpenCLException: cl_link_program(): CL_INVALID_OPERATION: each program must be a library or come from cl_compile_program()
ValueError: cl_link_program(): Argument #2 ($programs) must belong to the same context as the other arguments
OpenCL\OpenCLException: cl_create_kernel(): CL_INVALID_PROGRAM_EXECUTABLE: %s
