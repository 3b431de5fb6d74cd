--TEST--
cl_enqueue_fill_image() rejects colors that are invalid for the format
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

$queue = cl_get_default_queue();
$image = create_image(['width' => 2, 'height' => 1]);
print_exception(fn () => cl_enqueue_fill_image($queue, create_buffer([0], 'int'), [1, 1, 1, 1]));
print_exception(fn () => cl_enqueue_fill_image($queue, $image, [1, 1, 1]));
print_exception(fn () => cl_enqueue_fill_image($queue, $image, [1, 0.5, 1, 1]));
print_exception(fn () => cl_enqueue_fill_image($queue, $image, [1, 1, -1, 1]));
print_exception(fn () => cl_enqueue_fill_image($queue, $image, [1, 1, 1, null]));
print_exception(fn () => cl_enqueue_fill_image($queue, $image, [1, 1, 1, 1], [-1], [2]));
print_exception(fn () => cl_enqueue_fill_image($queue, $image, [1, 1, 1, 1], [1], [2]));
print_json(read_pixels($image));
?>
--EXPECTF--
TypeError: cl_enqueue_fill_image(): Argument #2 ($image) %s
ValueError: cl_enqueue_fill_image(): Argument #3 ($color) %s
ValueError: cl_enqueue_fill_image(): Argument #3 ($color) %s
ValueError: cl_enqueue_fill_image(): Argument #3 ($color) %s
TypeError: cl_enqueue_fill_image(): Argument #3 ($color) %s
ValueError: cl_enqueue_fill_image(): Argument #4 ($origin) %s
ValueError: cl_enqueue_fill_image(): Argument #5 ($region) %s
[0,0]
