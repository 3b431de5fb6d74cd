--TEST--
cl_create_buffer() copies its data and zero-fills the remainder
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
print_json(read_buffer(cl_create_buffer($context, CL_MEM_READ_WRITE, 5), 'uchar'));
print_json(read_buffer(cl_create_buffer($context, CL_MEM_READ_WRITE, data: "a\0c"), 'uchar'));
print_json(read_buffer(cl_create_buffer($context, CL_MEM_READ_WRITE, 5, 'ab'), 'uchar'));
print_json(read_buffer(cl_create_buffer($context, CL_MEM_READ_WRITE, 2, ''), 'uchar'));

$data = HostArray::from([1, 2, 3, 4], 'int');
$from_array = cl_create_buffer($context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, data: $data);
$from_view = cl_create_buffer($context, 0, 12, $data->subarray(1, 2), $errcode);
$data->fill(9);
print_json(read_buffer($from_array, 'int'));
print_json(read_buffer($from_view, 'int'));
var_dump($errcode, get_resource_type($from_view));
?>
--EXPECT--
[0,0,0,0,0]
[97,0,99]
[97,98,0,0,0]
[0,0]
[1,2,3,4]
[2,3,0]
int(0)
string(6) "cl_mem"
