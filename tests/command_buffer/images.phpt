--TEST--
Recorded fills and copies of images have the effect of the enqueued ones
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_without('image_support', 'images');
?>
--FILE--
<?php

require __DIR__ . '/../image/image.inc';
require __DIR__ . '/command_buffer.inc';

$buffer = create_buffer([1, 2, 3, 4, 0, 0, 0, 0], 'int');
$first = create_image(['width' => 2, 'height' => 2]);
$second = create_image(['width' => 2, 'height' => 2]);
$command_buffer = record_commands(function ($commands) use ($buffer, $first, $second) {
    cl_command_copy_buffer_to_image($commands, $buffer, $first);
    cl_command_fill_image($commands, $second, [9, 0, 0, 0]);
    cl_command_copy_image($commands, $first, $second, [1, 0], [0, 0], [1, 2]);
    cl_command_copy_image_to_buffer($commands, $second, $buffer, dst_offset: 16);
});

foreach (get_target_queues() as $i => $queue) {
    cl_wait_for_events([cl_enqueue_write_buffer($queue, $buffer, pack('l', 10 * $i), 4)]);
    cl_wait_for_events([cl_enqueue_command_buffer($command_buffer, $queue)]);
    print_json(read_buffer($buffer, 'int'));
}
?>
--EXPECT--
[1,0,3,4,0,9,4,9]
[1,10,3,4,10,9,4,9]
[1,20,3,4,20,9,4,9]
