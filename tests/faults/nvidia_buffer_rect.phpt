--TEST--
Rectangular transfers that the driver rejects run row by row, and unsupported image layer copies throw
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_without('image_support', 'images');
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/faults.inc';

use_fault_icd(nvidia: true);
$context = cl_get_default_context();
$out_of_order_flag = get_device_info('queue_properties') & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
$queue = cl_create_command_queue($context, properties: $out_of_order_flag);
[$first, $second] = [create_buffer(array_fill(0, 16, 0), 'char'), create_buffer(array_fill(0, 8, 0), 'char')];

$written = cl_enqueue_write_buffer_rect($queue, $first, pack('c*', ...range(0, 8)), [1], [1], [2, 2, 2], 3, 9, blocking: false);
$copied = cl_enqueue_copy_buffer_rect($queue, $first, $second, [1, 0, 1], [0, 1], [2, 2], 3, 9, wait_for: [$written]);
cl_enqueue_read_buffer_rect($queue, $second, $into = new HostArray(4, 'char'), [0, 1], [0], [1, 2], 2, 0, 3, wait_for: [$copied]);
print_json([read_buffer($first, 'char'), read_buffer($second, 'char'), $into]);
print_json(cl_get_event_info($copied, CL_EVENT_COMMAND_TYPE) === CL_COMMAND_COPY_BUFFER_RECT);

$format = ['order' => CL_RGBA, 'data_type' => CL_UNORM_INT8];
$layers = cl_create_image($context, 0, $format, ['width' => 2, 'array_size' => 3], pack('l*', ...range(1, 6)));
print_exception(fn () => cl_enqueue_copy_image_to_buffer($queue, $layers, $first, [1, 0], dst_offset: 4));
$planes = cl_create_image($context, 0, $format, ['width' => 1, 'height' => 1, 'array_size' => 2]);
print_exception(fn () => cl_enqueue_copy_image($queue, $planes, $planes, [0, 0, 0], [0, 0, 1], [1, 1, 1]));
?>
--EXPECT--
[[0,1,2,0,3,4,0,0,0,0,5,6,0,7,8,0],[0,0,5,6,7,8,0,0],[5,0,0,7]]
true
OpenCL\OpenCLException: cl_enqueue_copy_image_to_buffer(): CL_INVALID_OPERATION: the driver copies only the first layer of a 1D image array to or from a buffer; use a 2D image, or read and write it
OpenCL\OpenCLException: cl_enqueue_copy_image(): CL_INVALID_OPERATION: the driver copies between 2D image arrays only to layers with the same indices; copy through a buffer
