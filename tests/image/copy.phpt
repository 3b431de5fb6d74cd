--TEST--
cl_enqueue_copy_image() copies between images and within one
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
$source = create_image(['width' => 2, 'height' => 2], [1, 2, 3, 4]);
$target = create_image(['width' => 3, 'height' => 3]);
cl_enqueue_copy_image($queue, $source, $target);
print_json(read_pixels($target));
cl_enqueue_copy_image($queue, $source, $target, [0, 1], [1, 2]);
print_json(read_pixels($target));
cl_enqueue_copy_image($queue, $target, $target, [0, 0], [2, 0], [1, 2]);
print_json(read_pixels($target));

$volume = create_image(['width' => 2, 'height' => 2, 'depth' => 2]);
cl_enqueue_copy_image($queue, $source, $volume, dst_origin: [0, 0, 1]);
print_json(read_pixels($volume));
?>
--EXPECT--
[1,2,0,3,4,0,0,0,0]
[1,2,0,3,4,0,0,3,4]
[1,2,1,3,4,3,0,3,4]
[0,0,0,0,1,2,3,4]
