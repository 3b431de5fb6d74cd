--TEST--
cl_create_image_with_properties() takes no properties as null or an empty array
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/image.inc';

skip_without('image_support', 'images');
if (get_device_info('version') < 'OpenCL 3.0') {
    die('skip the device has no OpenCL 3.0');
}
?>
--FILE--
<?php

require __DIR__ . '/image.inc';

$context = cl_get_default_context();
$desc = ['width' => 2, 'height' => 1];
print_json(read_pixels(cl_create_image_with_properties($context, null, CL_MEM_READ_WRITE, RGBA8, $desc)));
print_json(read_pixels(cl_create_image_with_properties($context, [], 0, RGBA8, $desc, pack('l*', 1, 2), $errcode)));
var_dump($errcode);
?>
--EXPECT--
[0,0]
[1,2]
int(0)
