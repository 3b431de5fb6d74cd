--TEST--
A mapped image is an array whose row and slice strides are the returned pitches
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
$image = create_image(['width' => 3, 'height' => 3], range(1, 9));
$mapped = cl_enqueue_map_image($queue, $image, CL_MAP_READ | CL_MAP_WRITE, 'int', [1, 1], null, $row_pitch, $slice_pitch);
print_json([$mapped[0], $mapped[1], $mapped[$row_pitch / 4], $mapped[$row_pitch / 4 + 1]]);
var_dump($slice_pitch, $mapped->byteSize === $row_pitch + 8);
$mapped[$row_pitch / 4] = 80;
print_exception(fn () => read_pixels($image));
cl_enqueue_unmap_mem_object($queue, $mapped);
print_exception(fn () => $mapped[0]);
print_json(read_pixels($image));

echo "3D\n";
$image = create_image(['width' => 2, 'height' => 2, 'depth' => 2], range(1, 8));
$mapped = cl_enqueue_map_image($queue, $image, CL_MAP_READ, 'int', row_pitch: $row_pitch, slice_pitch: $slice_pitch);
print_json([$mapped[1], $mapped[$row_pitch / 4], $mapped[$slice_pitch / 4], $mapped[count($mapped) - 1]]);

echo "1D array\n";
$image = create_image(['width' => 2, 'array_size' => 3], range(1, 6));
$mapped = cl_enqueue_map_image($queue, $image, CL_MAP_READ, 'int', [0, 1], slice_pitch: $slice_pitch);
print_json([$mapped[0], $mapped[$slice_pitch / 4], $mapped[count($mapped) - 1]]);
?>
--EXPECTF--
[5,6,8,9]
int(0)
bool(true)
OpenCL\OpenCLException: cl_enqueue_read_image(): CL_INVALID_OPERATION: the memory is mapped for writing; %s
ValueError: The memory of this HostArray has been unmapped
[1,2,3,4,5,6,7,80,9]
3D
[2,3,5,8]
1D array
[3,5,6]
