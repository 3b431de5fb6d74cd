--TEST--
Options that would crash a driver, and invalid devices, are rejected
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/../support.inc';

$program = cl_create_program_with_source(cl_get_default_context(), 'kernel void nothing(global int *out) {}');
foreach (['-I', '-DA=1 -D', "-D \t\n", "-DA=1\0-DB=2"] as $options) {
    print_exception(fn () => cl_build_program($program, null, $options));
}
print_exception(fn () => cl_compile_program($program, null, '-I '));
print_exception(fn () => cl_build_program($program, '-DA=1'));
print_exception(fn () => cl_build_program($program, []));
print_exception(fn () => cl_build_program(cl_get_default_context()));

try {
    cl_build_program($program, null, '-no-such-option');
} catch (OpenCLException $error) {
    print_json(in_array($error->getCode(), [CL_INVALID_BUILD_OPTIONS, CL_BUILD_PROGRAM_FAILURE]));
}
?>
--EXPECTF--
ValueError: cl_build_program(): Argument #3 ($options) must have a value after -I
ValueError: cl_build_program(): Argument #3 ($options) must have a value after -D
ValueError: cl_build_program(): Argument #3 ($options) must have a value after -D
ValueError: cl_build_program(): Argument #3 ($options) must not contain any null bytes
ValueError: cl_compile_program(): Argument #3 ($options) must have a value after -I
TypeError: cl_build_program(): Argument #2 ($devices) %s, string given
ValueError: cl_build_program(): Argument #2 ($devices) must contain at least one device
TypeError: cl_build_program(): Argument #1 ($program) must be a cl_program resource, cl_context resource given
true
