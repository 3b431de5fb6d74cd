--TEST--
Image functions reject buffers, and buffer functions reject images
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

$queue = cl_get_default_queue();
$image = create_image(['width' => 2, 'height' => 2]);
$buffer = create_buffer([0, 0, 0, 0], 'int');
print_exception(fn () => cl_get_image_info($buffer));
print_exception(fn () => cl_get_image_info($image, CL_MEM_SIZE));
print_exception(fn () => cl_enqueue_read_image($queue, $buffer, new HostArray(4, 'int')));
print_exception(fn () => cl_enqueue_map_image($queue, $buffer, CL_MAP_READ, 'int'));
print_exception(fn () => cl_enqueue_write_buffer($queue, $image, 'x'));
print_exception(fn () => cl_enqueue_map_buffer($queue, $image, CL_MAP_READ, 'int'));
print_exception(fn () => cl_create_sub_buffer($image, 0, 0));
print_exception(fn () => cl_enqueue_copy_image_to_buffer($queue, $buffer, $image));
print_exception(fn () => cl_enqueue_copy_buffer_to_image($queue, $image, $image));
?>
--EXPECTF--
TypeError: cl_get_image_info(): Argument #1 ($image) %s
ValueError: cl_get_image_info(): Argument #2 ($name) %s
TypeError: cl_enqueue_read_image(): Argument #2 ($image) %s
TypeError: cl_enqueue_map_image(): Argument #2 ($image) %s
TypeError: cl_enqueue_write_buffer(): Argument #2 ($buffer) %s
TypeError: cl_enqueue_map_buffer(): Argument #2 ($buffer) %s
TypeError: cl_create_sub_buffer(): Argument #1 ($buffer) %s
TypeError: cl_enqueue_copy_image_to_buffer(): Argument #2 ($src_image) %s
TypeError: cl_enqueue_copy_buffer_to_image(): Argument #2 ($src_buffer) %s
