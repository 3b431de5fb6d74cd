--TEST--
A 1D image created from a buffer shares its memory, and keeps it alive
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
$buffer = create_buffer([1, 2, 3, 4], 'int');
$image = create_image(['width' => 4, 'buffer' => $buffer]);
var_dump(cl_get_mem_object_info($image, CL_MEM_TYPE) === CL_MEM_OBJECT_IMAGE1D_BUFFER);
var_dump(cl_get_image_info($image, CL_IMAGE_BUFFER) === $buffer);
print_json(read_pixels($image));

cl_enqueue_write_image($queue, $image, pack('l', 9), [1], [1]);
print_json(read_buffer($buffer, 'int'));
cl_release($buffer);
print_json(read_pixels($image));
?>
--EXPECT--
bool(true)
bool(true)
[1,2,3,4]
[1,9,3,4]
[1,9,3,4]
