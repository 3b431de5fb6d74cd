--TEST--
A copy within an image of a buffer is replayed, since PoCL 7 crashes when it records one
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/command_buffer.inc';

skip_without('image_support', 'images');
if (get_native_revision() === null) {
    die('skip the device has no cl_khr_command_buffer of revision 0.9.6 or later');
}
?>
--FILE--
<?php

require __DIR__ . '/../image/image.inc';
require __DIR__ . '/command_buffer.inc';

$pixels = create_buffer([1, 2, 3, 4], 'int');
$row = create_image(['width' => 4, 'buffer' => $pixels]);
cl_enqueue_command_buffer(record_commands(fn ($commands) => cl_command_copy_image($commands, $row, $row, [0], [2], [1])));
print_json(read_buffer($pixels, 'int'));
?>
--EXPECT--
[1,2,1,4]
