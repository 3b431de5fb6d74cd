--TEST--
The data of a new image may have padding between its rows and slices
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

print_json(read_pixels(create_image(['width' => 2, 'height' => 2, 'row_pitch' => 12], [1, 2, -1, 3, 4, -1])));
print_json(read_pixels(create_image(['width' => 2, 'array_size' => 2, 'slice_pitch' => 16], [1, 2, -1, -1, 3, 4, -1, -1])));

$desc = ['width' => 1, 'height' => 2, 'depth' => 2, 'row_pitch' => 8, 'slice_pitch' => 24];
print_json(read_pixels(create_image($desc, [1, -1, 2, -1, -1, -1, 3, -1, 4, -1, -1, -1])));
?>
--EXPECT--
[1,2,3,4]
[1,2,3,4]
[1,2,3,4]
