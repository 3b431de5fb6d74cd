--TEST--
With CL_MEM_USE_HOST_PTR an image keeps its array alive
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
$image = create_image(['width' => 32, 'height' => 2], range(1, 64), CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR);
$heap_fillers = array_map(fn () => (new HostArray(64, 'int'))->fill(-1), range(1, 20));
cl_enqueue_write_image($queue, $image, pack('l', 100), [31, 1], [1, 1]);
var_dump(read_pixels($image) === [...range(1, 63), 100]);
?>
--EXPECT--
bool(true)
