--TEST--
Images that only garbage cycles reference are collected before they accumulate
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/garbage.inc';

skip_without('image_support', 'images');
?>
--FILE--
<?php

require __DIR__ . '/garbage.inc';

$format = ['order' => CL_RGBA, 'data_type' => CL_UNORM_INT8];
check_garbage_collection(fn () => cl_create_image(cl_get_default_context(), 0, $format, ['width' => 1024, 'height' => ALLOCATION_SIZE / 4096]));
?>
--EXPECT--
collected
