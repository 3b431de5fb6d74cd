--TEST--
cl_create_buffer_with_properties() takes no properties as null or an empty array
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('version') < 'OpenCL 3.0') {
    die('skip the device has no OpenCL 3.0');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
print_json(read_buffer(cl_create_buffer_with_properties($context, null, CL_MEM_READ_WRITE, 3), 'uchar'));
print_json(read_buffer(cl_create_buffer_with_properties($context, [], CL_MEM_READ_ONLY, 3, 'ab', $errcode), 'uchar'));
var_dump($errcode);
?>
--EXPECT--
[0,0,0]
[97,98,0]
int(0)
