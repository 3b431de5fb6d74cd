--TEST--
Pixels are copied to and from a buffer as tightly packed rows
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
$image = create_image(['width' => 3, 'height' => 2], range(1, 6));
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 28);
cl_enqueue_copy_image_to_buffer($queue, $image, $buffer);
print_json(read_buffer($buffer, 'int'));
cl_enqueue_copy_image_to_buffer($queue, $image, $buffer, [1, 0], [2, 2], 12);
print_json(read_buffer($buffer, 'int'));

$buffer = create_buffer(range(10, 70, 10), 'int');
cl_enqueue_copy_buffer_to_image($queue, $buffer, $image, 4);
print_json(read_pixels($image));
cl_enqueue_copy_buffer_to_image($queue, $buffer, $image, dst_origin: [2, 0], region: [1, 2]);
print_json(read_pixels($image));
?>
--EXPECT--
[1,2,3,4,5,6,0]
[1,2,3,2,3,5,6]
[20,30,40,50,60,70]
[20,30,10,50,60,20]
