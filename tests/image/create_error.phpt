--TEST--
cl_create_image() rejects invalid formats, descriptions and data
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/image.inc';

skip_without('image_support', 'images');
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/image.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$square_desc = ['width' => 2, 'height' => 2];
print_exception(fn () => cl_create_image($queue, 0, RGBA8, $square_desc));
print_exception(fn () => cl_create_image($context, CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, RGBA8, $square_desc));
print_exception(fn () => cl_create_image($context, 0, ['order' => CL_RGBA], $square_desc));
print_exception(fn () => cl_create_image($context, 0, ['order' => 1, 'data_type' => CL_FLOAT], $square_desc));
print_exception(fn () => cl_create_image($context, 0, ['order' => CL_RGBA, 'data_type' => CL_RGBA], $square_desc));
print_exception(fn () => cl_create_image($context, 0, RGBA8, []));
print_exception(fn () => cl_create_image($context, 0, RGBA8, ['width' => 2, 'hieght' => 2]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, ['width' => 0, 'height' => 2]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, ['width' => 2, 'height' => -2]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, ['width' => [2]]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, $square_desc + ['depth' => 2, 'array_size' => 2]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, $square_desc + ['type' => CL_MEM_OBJECT_BUFFER]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, $square_desc + ['type' => CL_MEM_OBJECT_IMAGE3D]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, $square_desc + ['num_mip_levels' => 2]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, $square_desc + ['num_samples' => 2]));

echo "Data\n";
$data = new HostArray(16, 'int');
print_exception(fn () => cl_create_image($context, 0, RGBA8, $square_desc, str_repeat('x', 15)));
print_exception(fn () => cl_create_image($context, CL_MEM_USE_HOST_PTR, RGBA8, $square_desc, str_repeat('x', 16)));
print_exception(fn () => cl_create_image($context, 0, RGBA8, $square_desc + ['row_pitch' => 4], $data));
print_exception(fn () => cl_create_image($context, 0, RGBA8, $square_desc + ['row_pitch' => 9], $data));
print_exception(fn () => cl_create_image($context, 0, RGBA8, ['width' => 1, 'height' => 5, 'row_pitch' => 1 << 62], $data));

echo "Buffers\n";
print_exception(fn () => cl_create_image($context, 0, RGBA8, ['width' => 2, 'buffer' => $queue]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, ['width' => 2, 'buffer' => create_buffer([1], 'int')]));
print_exception(fn () => cl_create_image($context, 0, RGBA8, ['width' => 2, 'type' => CL_MEM_OBJECT_IMAGE1D_BUFFER]));

echo "Limits\n";
$too_wide = ['width' => get_device_info('image2d_max_width') + 1, 'height' => 1];
print_exception(fn () => cl_create_image($context, 0, RGBA8, $too_wide));
print_exception(fn () => cl_create_image($context, 0, RGBA8, ['width' => 1 << 32, 'height' => 1 << 32]));
print_json([cl_create_image($context, 0, RGBA8, $too_wide, errcode: $errcode), $errcode === CL_INVALID_IMAGE_SIZE]);
?>
--EXPECTF--
TypeError: cl_create_image(): Argument #1 ($context) %s
ValueError: cl_create_image(): Argument #2 ($flags) %s
ValueError: cl_create_image(): Argument #3 ($format) %s
ValueError: cl_create_image(): Argument #3 ($format) %s
ValueError: cl_create_image(): Argument #3 ($format) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
TypeError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
OpenCL\OpenCLException: cl_create_image(): CL_INVALID_IMAGE_DESCRIPTOR: %s
OpenCL\OpenCLException: cl_create_image(): CL_INVALID_IMAGE_DESCRIPTOR: %s
Data
ValueError: cl_create_image(): Argument #5 ($data) %s
ValueError: cl_create_image(): Argument #5 ($data) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #5 ($data) %s
Buffers
ValueError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
ValueError: cl_create_image(): Argument #4 ($desc) %s
Limits
OpenCL\OpenCLException: cl_create_image(): CL_INVALID_IMAGE_SIZE: %s
OpenCL\OpenCLException: cl_create_image(): CL_INVALID_IMAGE_SIZE: %s
[false,true]
