--TEST--
cl_get_image_info() describes an image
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
$format = ['order' => CL_RGBA, 'data_type' => CL_FLOAT];
$image = cl_create_image($context, CL_MEM_READ_ONLY, $format, ['width' => 5, 'height' => 3, 'depth' => 2]);
$info = cl_get_image_info($image);
var_dump($info['format'] === $format, cl_get_image_info($image, CL_IMAGE_FORMAT) === $format);
print_json([$info['element_size'], $info['width'], $info['height'], $info['depth'], $info['array_size']]);
print_json([$info['buffer'], $info['num_mip_levels'], $info['num_samples']]);
var_dump($info['row_pitch'] >= 5 * 16, $info['slice_pitch'] >= 3 * $info['row_pitch']);
var_dump($info['id'] === cl_get_mem_object_info($image)['id']);
?>
--EXPECT--
bool(true)
bool(true)
[16,5,3,2,0]
[null,0,0]
bool(true)
bool(true)
bool(true)
