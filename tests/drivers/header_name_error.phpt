--TEST--
A header name cannot escape the directory in which the driver writes the header
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$header = cl_create_program_with_source(cl_get_default_context(), '#define N 1');
$program = cl_create_program_with_source(cl_get_default_context(), 'kernel void nothing() {}');
foreach (['../n.h', 'a/../../n.h', sys_get_temp_dir() . '/n.h', str_repeat('n', 256)] as $name) {
    print_exception(fn () => cl_compile_program($program, headers: [$name => $header]));
}
?>
--EXPECTF--
ValueError: cl_compile_program(): Argument #4 ($headers) must have relative names of at most 255 bytes, without ".."
ValueError: cl_compile_program(): Argument #4 ($headers) must have relative names %s
ValueError: cl_compile_program(): Argument #4 ($headers) must have relative names %s
ValueError: cl_compile_program(): Argument #4 ($headers) must have relative names %s
