--TEST--
A function that is defined twice fails the link
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_on_oclgrind('exits the process when a link fails');
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\BuildException;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
// The caller is a third program, since the SPIR-V linker only detects a duplicate when it resolves an import
$programs = array_map(fn ($source) => cl_create_program_with_source($context, $source), [
    'int helper(void); kernel void answer(global int *out) { *out = helper(); }',
    'int helper(void) { return 1; }',
    'int helper(void) { return 2; }',
]);
array_map(cl_compile_program(...), $programs);
try {
    cl_link_program($context, $programs);
} catch (BuildException $error) {
    echo strtok($error->getMessage(), "\n"), "\n";
}
print_json([cl_link_program($context, $programs, errcode: $code), $code === CL_LINK_PROGRAM_FAILURE]);
?>
--EXPECT--
cl_link_program(): CL_LINK_PROGRAM_FAILURE: the programs did not link
[false,true]
