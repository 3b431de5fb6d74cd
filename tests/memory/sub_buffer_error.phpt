--TEST--
cl_create_sub_buffer() rejects ranges that overflow, misaligned offsets and wider access
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$buffer = cl_create_buffer($context, CL_MEM_READ_ONLY, 4096);
print_exception(fn () => cl_create_sub_buffer($context, 0, 0));
print_exception(fn () => cl_create_sub_buffer(cl_create_sub_buffer($buffer, 0, 0), 0, 0));
print_exception(fn () => cl_create_sub_buffer($buffer, CL_MEM_USE_HOST_PTR, 0));
print_exception(fn () => cl_create_sub_buffer($buffer, 0, -1024, 2048));
print_exception(fn () => cl_create_sub_buffer($buffer, 0, 0, 4097));
print_exception(fn () => cl_create_sub_buffer($buffer, 0, PHP_INT_MAX - 1023, PHP_INT_MAX));
print_exception(fn () => cl_create_sub_buffer($buffer, 0, 5120));
print_exception(fn () => cl_create_sub_buffer($buffer, 0, 0, 0));
print_exception(fn () => cl_create_sub_buffer($buffer, 0, 1024, -1024));
print_exception(fn () => cl_create_sub_buffer($buffer, 0, 1));
print_exception(fn () => cl_create_sub_buffer($buffer, CL_MEM_WRITE_ONLY, 0));
print_json([cl_create_sub_buffer($buffer, 0, 1, errcode: $errcode), $errcode === CL_MISALIGNED_SUB_BUFFER_OFFSET]);
?>
--EXPECTF--
TypeError: cl_create_sub_buffer(): Argument #1 ($buffer) %s
ValueError: cl_create_sub_buffer(): Argument #1 ($buffer) %s
ValueError: cl_create_sub_buffer(): Argument #2 ($flags) %s
ValueError: cl_create_sub_buffer(): Argument #3 ($offset) %s
ValueError: cl_create_sub_buffer(): Argument #3 ($offset) %s
ValueError: cl_create_sub_buffer(): Argument #3 ($offset) %s
ValueError: cl_create_sub_buffer(): Argument #3 ($offset) %s
ValueError: cl_create_sub_buffer(): Argument #4 ($size) %s
ValueError: cl_create_sub_buffer(): Argument #4 ($size) %s
OpenCL\OpenCLException: cl_create_sub_buffer(): CL_MISALIGNED_SUB_BUFFER_OFFSET: %s
OpenCL\OpenCLException: cl_create_sub_buffer(): CL_INVALID_VALUE: %s
[false,true]
