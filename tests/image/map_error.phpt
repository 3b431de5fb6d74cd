--TEST--
cl_enqueue_map_image() rejects invalid flags, types and regions, and then leaves nothing mapped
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
$image = create_image(['width' => 3], [1, 2, 3]);
print_exception(fn () => cl_enqueue_map_image($queue, $image, 0, 'int'));
print_exception(fn () => cl_enqueue_map_image($queue, $image, CL_MAP_WRITE, 'pixel'));
print_exception(fn () => cl_enqueue_map_image($queue, $image, CL_MAP_WRITE, 'long'));
print_exception(fn () => cl_enqueue_map_image($queue, $image, CL_MAP_WRITE, 'int', [-1], [2]));
print_exception(fn () => cl_enqueue_map_image($queue, $image, CL_MAP_WRITE, 'int', [2], [2]));
print_json(read_pixels($image));
?>
--EXPECTF--
ValueError: cl_enqueue_map_image(): Argument #3 ($flags) %s
ValueError: cl_enqueue_map_image(): Argument #4 ($type) %s
ValueError: cl_enqueue_map_image(): Argument #4 ($type) %s
ValueError: cl_enqueue_map_image(): Argument #5 ($origin) %s
ValueError: cl_enqueue_map_image(): Argument #6 ($region) %s
[1,2,3]
