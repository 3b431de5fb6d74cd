--TEST--
A new image never exposes the contents of a freed image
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
$descs = [
    ['width' => 300],
    ['width' => 30, 'array_size' => 10],
    ['width' => 30, 'height' => 10],
    ['width' => 10, 'height' => 10, 'array_size' => 3],
    ['width' => 10, 'height' => 10, 'depth' => 3],
];
foreach ($descs as $desc) {
    foreach ([CL_MEM_READ_WRITE, CL_MEM_READ_ONLY | CL_MEM_HOST_NO_ACCESS] as $flags) {
        $copy = create_image($desc, array_fill(0, 300, -1));
        read_pixels(create_image($desc, array_fill(0, 300, -1)));
        cl_enqueue_copy_image($queue, create_image($desc, null, $flags), $copy);
        $counts[] = array_count_values(read_pixels($copy));
    }
}
var_dump($counts === array_fill(0, 10, [0 => 300]));
?>
--EXPECT--
bool(true)
