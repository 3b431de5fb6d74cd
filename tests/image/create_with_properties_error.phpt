--TEST--
cl_create_image_with_properties() rejects unknown properties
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

print_exception(fn () => cl_create_image_with_properties($context, [12345 => 1], 0, RGBA8, ['width' => 2]));
print_exception(fn () => cl_create_image_with_properties($context, null, 0, [], ['width' => 2]));
print_exception(fn () => cl_create_image_with_properties($context, null, 0, RGBA8, []));
print_exception(fn () => cl_create_image_with_properties($context, null, 0, RGBA8, ['width' => 2], 'short'));
?>
--EXPECTF--
ValueError: cl_create_image_with_properties(): Argument #2 ($properties) %s
ValueError: cl_create_image_with_properties(): Argument #4 ($format) %s
ValueError: cl_create_image_with_properties(): Argument #5 ($desc) %s
ValueError: cl_create_image_with_properties(): Argument #6 ($data) %s
