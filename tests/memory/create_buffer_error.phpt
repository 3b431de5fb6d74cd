--TEST--
cl_create_buffer() rejects invalid flags, sizes and data
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$array = new HostArray(64, 'int');
print_exception(fn () => cl_create_buffer($queue, 0, 4));
print_exception(fn () => cl_create_buffer($context, 1 << 40, 4));
print_exception(fn () => cl_create_buffer($context, CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, 4));
print_exception(fn () => cl_create_buffer($context, CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS, 4));
print_exception(fn () => cl_create_buffer($context, CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR, data: $array));
print_exception(fn () => cl_create_buffer($context, 0));
print_exception(fn () => cl_create_buffer($context, 0, 0));
print_exception(fn () => cl_create_buffer($context, 0, -1, errcode: $errcode));
print_exception(fn () => cl_create_buffer($context, 0, data: ''));
print_exception(fn () => cl_create_buffer($context, 0, 2, 'abc'));
print_exception(fn () => cl_create_buffer($context, 0, data: [1, 2]));
print_exception(fn () => cl_create_buffer($context, CL_MEM_COPY_HOST_PTR, 4));

$too_large = get_device_info('max_mem_alloc_size') + 1;
print_exception(fn () => cl_create_buffer($context, 0, $too_large));
print_json([cl_create_buffer($context, 0, PHP_INT_MAX, errcode: $errcode), $errcode === CL_INVALID_BUFFER_SIZE]);
?>
--EXPECTF--
TypeError: cl_create_buffer(): Argument #1 ($context) %s
ValueError: cl_create_buffer(): Argument #2 ($flags) %s
ValueError: cl_create_buffer(): Argument #2 ($flags) %s
ValueError: cl_create_buffer(): Argument #2 ($flags) %s
ValueError: cl_create_buffer(): Argument #2 ($flags) %s
ValueError: cl_create_buffer(): Argument #3 ($size) %s
ValueError: cl_create_buffer(): Argument #3 ($size) %s
ValueError: cl_create_buffer(): Argument #3 ($size) %s
ValueError: cl_create_buffer(): Argument #3 ($size) %s
ValueError: cl_create_buffer(): Argument #3 ($size) %s
TypeError: cl_create_buffer(): Argument #4 ($data) %s
ValueError: cl_create_buffer(): Argument #4 ($data) %s
OpenCL\OpenCLException: cl_create_buffer(): CL_INVALID_BUFFER_SIZE: %s
[false,true]
