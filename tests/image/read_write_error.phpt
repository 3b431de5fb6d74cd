--TEST--
Image transfers reject overflowing origins, invalid pitches and too small host memory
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
$image = create_image(['width' => 2, 'height' => 5]);
$host = (new HostArray(10, 'int'))->fill(1);
print_exception(fn () => cl_enqueue_write_image(cl_create_command_queue(cl_create_context(get_device())), $image, $host));
print_exception(fn () => cl_enqueue_write_image($queue, $image, $host, [-1, 0], [2, 1]));
print_exception(fn () => cl_enqueue_write_image($queue, $image, $host, [PHP_INT_MAX, 0], [2, 1]));
print_exception(fn () => cl_enqueue_write_image($queue, $image, $host, [0, 6]));
print_exception(fn () => cl_enqueue_read_image($queue, $image, $host, [0, 0, 2], [1, 1, 1]));
print_exception(fn () => cl_enqueue_read_image($queue, $image, $host, [1, 0], [PHP_INT_MAX, 1]));
print_exception(fn () => cl_enqueue_read_image($queue, $image, $host, region: [1, 1, 2]));
print_exception(fn () => cl_enqueue_read_image($queue, $image, $host, region: [1, 1, 1, 1]));
print_exception(fn () => cl_enqueue_write_image($queue, $image, $host, row_pitch: 4));
print_exception(fn () => cl_enqueue_read_image($queue, $image, $host, row_pitch: -8));
print_exception(fn () => cl_enqueue_write_image($queue, $image, str_repeat('x', 39)));
print_exception(fn () => cl_enqueue_write_image($queue, $image, $host, row_pitch: 1 << 62));
print_exception(fn () => cl_enqueue_read_image($queue, $image, $host->subarray(1)));
print_exception(fn () => cl_enqueue_read_image($queue, $image, $host, row_pitch: 12));
print_exception(fn () => cl_enqueue_read_image($queue, create_image(['width' => 1, 'array_size' => 5]), $host, slice_pitch: 1 << 62));
print_exception(fn () => cl_enqueue_read_image($queue, create_image(['width' => 1], null, CL_MEM_HOST_NO_ACCESS), $host));
print_json([array_sum(read_pixels($image)), array_sum($host->toArray())]);
?>
--EXPECTF--
ValueError: cl_enqueue_write_image(): Argument #2 ($image) %s
ValueError: cl_enqueue_write_image(): Argument #4 ($origin) %s
ValueError: cl_enqueue_write_image(): Argument #4 ($origin) %s
ValueError: cl_enqueue_write_image(): Argument #4 ($origin) %s
ValueError: cl_enqueue_read_image(): Argument #4 ($origin) %s
ValueError: cl_enqueue_read_image(): Argument #5 ($region) %s
ValueError: cl_enqueue_read_image(): Argument #5 ($region) %s
ValueError: cl_enqueue_read_image(): Argument #5 ($region) %s
ValueError: cl_enqueue_write_image(): Argument #6 ($row_pitch) %s
ValueError: cl_enqueue_read_image(): Argument #6 ($row_pitch) %s
ValueError: cl_enqueue_write_image(): Argument #3 ($data) %s
ValueError: cl_enqueue_write_image(): Argument #3 ($data) %s
ValueError: cl_enqueue_read_image(): Argument #3 ($into) %s
ValueError: cl_enqueue_read_image(): Argument #3 ($into) %s
ValueError: cl_enqueue_read_image(): Argument #3 ($into) %s
OpenCL\OpenCLException: cl_enqueue_read_image(): CL_INVALID_OPERATION: %s
[0,10]
