--TEST--
cl_compile_program() checks its headers and reports the compiler's output
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\BuildException;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$header = cl_create_program_with_source($context, 'int scale(int x);');
$program = cl_create_program_with_source($context, "#include \"absent.h\"\nkernel void nothing() {}");
print_exception(fn () => cl_compile_program($program, headers: [$header]));
print_exception(fn () => cl_compile_program($program, headers: ["scale\0.h" => $header]));
print_exception(fn () => cl_compile_program($program, headers: ['scale.h' => 'int scale(int x);']));
$foreign = cl_create_program_with_source(cl_create_context(get_device()), 'int scale(int x);');
print_exception(fn () => cl_compile_program($program, headers: ['scale.h' => $foreign]));

try {
    cl_compile_program($program, headers: ['scale.h' => $header]);
} catch (BuildException $error) {
    print_json([$error->getCode() === CL_COMPILE_PROGRAM_FAILURE, str_contains($error->log, 'absent.h')]);
}
?>
--EXPECTF--
ValueError: cl_compile_program(): Argument #4 ($headers) must have programs from source, keyed by their #include names
ValueError: cl_compile_program(): Argument #4 ($headers) must have programs from source, keyed by their #include names
TypeError: cl_compile_program(): Argument #4 ($headers) must have as each element a cl_program resource, string given
ValueError: cl_compile_program(): Argument #4 ($headers) must belong to the same context as the other arguments
[true,true]
