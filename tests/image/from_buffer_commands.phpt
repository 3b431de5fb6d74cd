--TEST--
A 1D image of a buffer is filled, and copied to and from buffers
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_without('image_support', 'images');
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$format = ['order' => CL_RGBA, 'data_type' => CL_UNORM_INT8];
$bytes = create_buffer(range(1, 12), 'uchar');
$image = cl_create_image(cl_get_default_context(), 0, $format, ['width' => 3, 'buffer' => $bytes]);

cl_enqueue_fill_image($queue, $image, [1, 0, 0.2, 1], [1], [1]);
cl_enqueue_copy_buffer_to_image($queue, create_buffer(range(21, 28), 'uchar'), $image, 4, [2]);
cl_enqueue_copy_image_to_buffer($queue, $image, $copy = create_buffer([0, 0, 0], 'int'), [1], dst_offset: 4);
print_json(read_buffer($bytes, 'uchar'));
print_json(read_buffer($copy, 'uchar'));
?>
--EXPECT--
[1,2,3,4,255,0,51,255,25,26,27,28]
[0,0,0,0,255,0,51,255,25,26,27,28]
