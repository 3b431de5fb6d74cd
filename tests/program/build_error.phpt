--TEST--
A failed build throws with the compiler's output, and may be retried
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\BuildException;
use OpenCL\OpenCLException;

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$source = "kernel void answer(global int *out)\n{\n    *out = misspelt_name;\n}";
$program = cl_create_program_with_source(cl_get_default_context(), $source);
try {
    cl_build_program($program);
} catch (BuildException $error) {
    echo strtok($error->getMessage(), "\n"), "\n";
    print_json([$error instanceof OpenCLException, $error->getCode() === CL_BUILD_PROGRAM_FAILURE]);
    print_json([str_contains($error->log, 'misspelt_name'), str_contains($error->log, ':3:')]);
    print_json(str_contains($error->getMessage(), trim($error->log)));
}
$info = cl_get_program_build_info($program);
print_json([$info['status'] === CL_BUILD_ERROR, str_contains($info['log'], 'misspelt_name')]);
print_json([cl_create_kernel($program, 'answer', $code), $code < 0]);

cl_build_program($program, null, '-Dmisspelt_name=42');
$kernel = cl_create_kernel($program, 'answer');
print_json(run_kernel($kernel));

echo "A program with a kernel object cannot be rebuilt\n";
print_exception(fn () => cl_build_program($program, null, '-Dmisspelt_name=1'));
print_exception(fn () => cl_compile_program($program, null, '-Dmisspelt_name=1'));
print_json(run_kernel($kernel));
?>
--EXPECTF--
cl_build_program(): CL_BUILD_PROGRAM_FAILURE: the program did not build
[true,true]
[true,true]
true
[true,true]
[false,true]
[42]
A program with a kernel object cannot be rebuilt
OpenCL\OpenCLException: cl_build_program(): CL_INVALID_OPERATION: the program cannot be built again while it has kernels
OpenCL\OpenCLException: cl_compile_program(): CL_INVALID_OPERATION: the program cannot be built again while it has kernels
[42]
