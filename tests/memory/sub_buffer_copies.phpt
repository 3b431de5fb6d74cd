--TEST--
Rectangles and pixels are copied to and from sub-buffers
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

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$offset = get_device_info('mem_base_addr_align') / 8;
$create_sub_buffer = fn ($values) => cl_create_sub_buffer(create_buffer([...array_fill(0, $offset, 9), ...$values], 'char'), 0, $offset);

[$source, $target] = [$create_sub_buffer(range(1, 8)), $create_sub_buffer([0, 0, 0, 0])];
cl_enqueue_copy_buffer_rect($queue, $source, $target, [1], [0], [2, 2], src_row_pitch: 4);
print_json(read_buffer($target, 'char'));

$image = cl_create_image($context, 0, ['order' => CL_RGBA, 'data_type' => CL_UNORM_INT8], ['width' => 1, 'height' => 1]);
cl_enqueue_copy_buffer_to_image($queue, $source, $image, 4);
cl_enqueue_copy_image_to_buffer($queue, $image, $target);
print_json(read_buffer($target, 'char'));
?>
--EXPECT--
[2,3,6,7]
[5,6,7,8]
