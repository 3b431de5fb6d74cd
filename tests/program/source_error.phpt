--TEST--
A source must be a non-empty string without NUL bytes
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
print_exception(fn () => cl_create_program_with_source(get_device(), 'kernel void one() {}'));
print_exception(fn () => cl_create_program_with_source($context, "kernel void one() {}\0kernel void two() {}"));
print_exception(fn () => cl_create_program_with_source($context, ['kernel void one() {}', "\0"]));
print_exception(fn () => cl_create_program_with_source($context, ['kernel void one() {}', false]));
print_exception(fn () => cl_create_program_with_source($context, []));
print_exception(fn () => cl_create_program_with_source($context, ''));
?>
--EXPECTF--
TypeError: cl_create_program_with_source(): Argument #1 ($context) must be a cl_context resource, cl_device resource given
ValueError: cl_create_program_with_source(): Argument #2 ($source) must not contain any null bytes%S
ValueError: cl_create_program_with_source(): Argument #2 ($source) must not contain any null bytes%S
TypeError: cl_create_program_with_source(): Argument #2 ($source) must contain only strings, %s given
ValueError: cl_create_program_with_source(): Argument #2 ($source) must not be empty
ValueError: cl_create_program_with_source(): Argument #2 ($source) must not be empty
