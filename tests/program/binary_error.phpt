--TEST--
An empty or invalid binary causes the corresponding CL_* error
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
print_exception(fn () => cl_create_program_with_binary($context, null, ''));
print_json([cl_create_program_with_binary($context, null, [''], $status, $code), $status, $code]);

print_exception(fn () => cl_create_program_with_binary($context, null, []));
print_exception(fn () => cl_create_program_with_binary($context, get_device(), ['one', 'two']));
print_exception(fn () => cl_create_program_with_binary($context, null, [null]));
print_exception(fn () => cl_create_program_with_binary($context, $context, 'one'));

// Some drivers validate a binary only when they build it
try {
    cl_build_program(cl_create_program_with_binary($context, null, str_repeat('no binary ', 20)));
} catch (OpenCLException $error) {
    print_json(in_array($error->getCode(), [CL_INVALID_BINARY, CL_BUILD_PROGRAM_FAILURE]));
}
?>
--EXPECTF--
OpenCL\OpenCLException: cl_create_program_with_binary(): CL_INVALID_VALUE: a binary is empty
[false,[-30],-30]
ValueError: cl_create_program_with_binary(): Argument #3 ($binaries) must have one binary for each %s, %d given
ValueError: cl_create_program_with_binary(): Argument #3 ($binaries) must have one binary for each %s, %d given
TypeError: cl_create_program_with_binary(): Argument #3 ($binaries) must contain only strings, null given
TypeError: cl_create_program_with_binary(): Argument #2 ($devices) %s, cl_context resource given
true
