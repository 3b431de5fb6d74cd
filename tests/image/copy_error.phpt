--TEST--
Image copies reject other formats, overlap and regions past the end
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/image.inc';

skip_without('image_support', 'images');
?>
--FILE--
<?php

require __DIR__ . '/image.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$desc = ['width' => 2, 'height' => 2];
$small = create_image($desc, [1, 2, 3, 4]);
$large = create_image(['width' => 3, 'height' => 3]);
$floats = cl_create_image($context, 0, ['order' => CL_RGBA, 'data_type' => CL_FLOAT], $desc);
print_exception(fn () => cl_enqueue_copy_image($queue, $small, create_buffer([0], 'int')));
print_exception(fn () => cl_enqueue_copy_image($queue, $small, $floats));
print_exception(fn () => cl_enqueue_copy_image($queue, $large, $large, [0, 0], [1, 1], [2, 2]));
print_exception(fn () => cl_enqueue_copy_image($queue, $large, $small));
print_exception(fn () => cl_enqueue_copy_image($queue, $small, $large, dst_origin: [PHP_INT_MAX, 0]));
print_exception(fn () => cl_enqueue_copy_image($queue, $small, $large, [0, -1], null, [2, 2]));

$buffer = create_buffer([0, 0, 0, 0], 'int');
print_exception(fn () => cl_enqueue_copy_image_to_buffer($queue, $large, $buffer));
print_exception(fn () => cl_enqueue_copy_image_to_buffer($queue, $small, $buffer, dst_offset: -4));
print_exception(fn () => cl_enqueue_copy_image_to_buffer($queue, $small, $buffer, dst_offset: PHP_INT_MAX - 3));
print_exception(fn () => cl_enqueue_copy_image_to_buffer($queue, $small, $buffer, [3, 0]));
print_exception(fn () => cl_enqueue_copy_buffer_to_image($queue, $buffer, $small, 4));
print_exception(fn () => cl_enqueue_copy_buffer_to_image($queue, $buffer, $small, 0, [-1, 0], [2, 1]));
print_json([read_pixels($small), read_buffer($buffer, 'int')]);
?>
--EXPECTF--
TypeError: cl_enqueue_copy_image(): Argument #3 ($dst_image) %s
OpenCL\OpenCLException: cl_enqueue_copy_image(): CL_IMAGE_FORMAT_MISMATCH: %s
OpenCL\OpenCLException: cl_enqueue_copy_image(): CL_MEM_COPY_OVERLAP: %s
ValueError: cl_enqueue_copy_image(): Argument #5 ($dst_origin) %s
ValueError: cl_enqueue_copy_image(): Argument #5 ($dst_origin) %s
ValueError: cl_enqueue_copy_image(): Argument #4 ($src_origin) %s
ValueError: cl_enqueue_copy_image_to_buffer(): Argument #6 ($dst_offset) %s
ValueError: cl_enqueue_copy_image_to_buffer(): Argument #6 ($dst_offset) %s
ValueError: cl_enqueue_copy_image_to_buffer(): Argument #6 ($dst_offset) %s
ValueError: cl_enqueue_copy_image_to_buffer(): Argument #4 ($src_origin) %s
ValueError: cl_enqueue_copy_buffer_to_image(): Argument #4 ($src_offset) %s
ValueError: cl_enqueue_copy_buffer_to_image(): Argument #5 ($dst_origin) %s
[[1,2,3,4],[0,0,0,0]]
