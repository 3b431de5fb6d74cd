--TEST--
CL_MEM_USE_HOST_PTR requires an aligned array that is large enough and is not a mapping
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$array = new HostArray(64, 'int');
$mapped = cl_enqueue_map_buffer($queue, cl_create_buffer($context, 0, 256), CL_MAP_WRITE, 'int');
print_exception(fn () => cl_create_buffer($context, CL_MEM_USE_HOST_PTR, 4));
print_exception(fn () => cl_create_buffer($context, CL_MEM_USE_HOST_PTR, data: 'abcd'));
print_exception(fn () => cl_create_buffer($context, CL_MEM_USE_HOST_PTR, 257, $array));
print_exception(fn () => cl_create_buffer($context, CL_MEM_USE_HOST_PTR, data: $array->subarray(2)));
print_exception(fn () => cl_create_buffer($context, CL_MEM_USE_HOST_PTR, data: $mapped));
?>
--EXPECTF--
ValueError: cl_create_buffer(): Argument #4 ($data) %s
ValueError: cl_create_buffer(): Argument #4 ($data) %s
ValueError: cl_create_buffer(): Argument #3 ($size) %s
ValueError: cl_create_buffer(): Argument #4 ($data) %s
ValueError: cl_create_buffer(): Argument #4 ($data) %s
