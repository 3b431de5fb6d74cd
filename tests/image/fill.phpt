--TEST--
cl_enqueue_fill_image() converts a color to the image's format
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

function show_filled_pixel($data_type, $color, $type, $order = CL_RGBA)
{
    $format = ['order' => $order, 'data_type' => $data_type];
    $image = cl_create_image(cl_get_default_context(), CL_MEM_READ_WRITE, $format, ['width' => 2, 'height' => 1]);
    cl_enqueue_fill_image(cl_get_default_queue(), $image, $color);
    print_json(read_pixels($image, $type)[1]);
}

show_filled_pixel(CL_UNSIGNED_INT8, [1, 2, '3', 255], 'uchar4');
show_filled_pixel(CL_UNSIGNED_INT32, [0, 1, 2, 4294967295], 'uint4');
show_filled_pixel(CL_SIGNED_INT16, [-32768, -1, 0, 32767], 'short4');
show_filled_pixel(CL_FLOAT, [0.5, -2, '1.25', 1e6], 'float4');
show_filled_pixel(CL_UNORM_INT8, [0, 1, 1.0, 0], 'uchar4');
show_filled_pixel(CL_UNORM_INT8, [1, 0, 0, 1], 'uchar4', CL_BGRA);

$image = create_image(['width' => 3, 'height' => 2, 'depth' => 2]);
cl_enqueue_fill_image($queue, $image, [7, 0, 0, 0], [1, 0, 0], [1, 2, 1]);
cl_enqueue_fill_image($queue, $image, [8, 0, 0, 0], [1, 1, 1]);
print_json(array_column(read_pixels($image, 'uchar4'), 0));
?>
--EXPECT--
[1,2,3,255]
[0,1,2,4294967295]
[-32768,-1,0,32767]
[0.5,-2.0,1.25,1000000.0]
[0,255,255,0]
[0,0,255,255]
[0,7,0,0,7,0,0,0,0,0,8,8]
