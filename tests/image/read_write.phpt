--TEST--
Regions of an image are written and read, with padding between rows and slices
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/image.inc';

skip_without('image_support', 'images');
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/image.inc';

$queue = cl_get_default_queue();
$image = create_image(['width' => 3, 'height' => 3]);
cl_enqueue_write_image($queue, $image, pack('l*', ...range(1, 9)));
cl_enqueue_write_image($queue, $image, HostArray::from([50, 60, -1, 80, 90], 'int'), [1, 1], row_pitch: 12);
print_json(read_pixels($image));

$host_array = (new HostArray(6, 'int'))->fill(-1);
cl_enqueue_read_image($queue, $image, $host_array, region: [2, 2], row_pitch: 16, blocking: false);
print_json($host_array);

echo "3D\n";
$image = create_image(['width' => 2, 'height' => 2, 'depth' => 2], range(1, 8));
cl_enqueue_write_image($queue, $image, pack('l*', 40, -1, -1, 80), [1, 1, 0], [1, 1, 2], 4, 12, false);
print_json(read_pixels($image));
cl_enqueue_read_image($queue, $image, $host_array->fill(-1), [1, 0, 0], [1, 2, 2], slice_pitch: 16);
print_json($host_array);

echo "1D array\n";
$image = create_image(['width' => 2, 'array_size' => 3], range(1, 6));
cl_enqueue_write_image($queue, $image, pack('l*', 40, -1, -1, 60), [1, 1], [1, 2], slice_pitch: 12);
print_json(read_pixels($image));
cl_enqueue_read_image($queue, $image, $host_array->fill(-1), [0, 1], slice_pitch: 16);
print_json($host_array);

echo "2D array\n";
$image = create_image(['width' => 2, 'height' => 1, 'array_size' => 3], range(1, 6));
cl_enqueue_read_image($queue, $image, $host_array->fill(-1)->subarray(1, 4), [0, 0, 1]);
print_json($host_array);
?>
--EXPECT--
[1,2,3,4,50,60,7,80,90]
[1,2,-1,-1,4,50]
3D
[1,2,3,40,5,6,7,80]
[2,40,-1,-1,6,80]
1D array
[1,2,3,40,5,60]
[3,40,-1,-1,5,60]
2D array
[-1,3,4,5,6,-1]
