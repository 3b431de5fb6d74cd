--TEST--
Copies to and from a 2D image of a sub-buffer respect its offset, row pitch and pixel size
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/image.inc';

skip_without('image_support', 'images');
if (!str_contains(get_device_info('extensions'), 'cl_khr_image2d_from_buffer')) {
    die('skip the device cannot create a 2D image from a buffer');
}
?>
--FILE--
<?php

require __DIR__ . '/image.inc';

$queue = cl_get_default_queue();
$width = max(get_device_info('image_pitch_alignment'), 4);
$offset = max(get_device_info('mem_base_addr_align') / 32, get_device_info('image_base_address_alignment'));

// Returns an image of three rows on a sub-buffer, with each pixel initialized to its index
function create_buffer_image()
{
    global $width, $offset;
    $parent = create_buffer(range(-$offset, 3 * $width - 1), 'int');
    return create_image(['width' => $width, 'height' => 3, 'buffer' => cl_create_sub_buffer($parent, 0, 4 * $offset)]);
}

// Prints each value of $pixels, a pixel index, as [x, y]
function show_coordinates($pixels)
{
    global $width;
    print_json(array_map(fn ($index) => [$index % $width, intdiv($index, $width)], $pixels));
}

// Prints each modified pixel of $image as [x, y, value]
function show_changes($image)
{
    global $width;
    $changes = array_diff_assoc(read_pixels($image), range(0, 3 * $width - 1));
    print_json(array_map(fn ($i, $value) => [$i % $width, intdiv($i, $width), $value], array_keys($changes), $changes));
}

echo "With a buffer\n";
$image = create_buffer_image();
cl_enqueue_copy_image_to_buffer($queue, $image, $copy = create_buffer([0, 0, 0, 0, 0], 'int'), [1, 1], [2, 2], 4);
show_coordinates(read_buffer($copy, 'int'));
cl_enqueue_copy_buffer_to_image($queue, create_buffer(range(-1, -5), 'int'), $image, 4, [1, 1], [2, 2]);
show_changes($image);

$create_regular_image = fn ($height) => create_image(['width' => 2, 'height' => $height], range(-1, -2 * $height));
foreach ([1, 2] as $height) {
    echo "With an image of height $height\n";
    $image = create_buffer_image();
    cl_enqueue_copy_image($queue, $image, $copy = $create_regular_image($height), [1, 1], [0, 0], [2, $height]);
    show_coordinates(read_pixels($copy));
    cl_enqueue_copy_image($queue, $create_regular_image($height), $image, [0, 0], [1, 1], [2, $height]);
    show_changes($image);
}

echo "With another image of a buffer\n";
$image = create_buffer_image();
cl_enqueue_copy_image($queue, create_buffer_image(), $image, [0, 0], [1, 2], [2, 1]);
show_changes($image);
?>
--EXPECT--
With a buffer
[[0,0],[1,1],[2,1],[1,2],[2,2]]
[[1,1,-2],[2,1,-3],[1,2,-4],[2,2,-5]]
With an image of height 1
[[1,1],[2,1]]
[[1,1,-1],[2,1,-2]]
With an image of height 2
[[1,1],[2,1],[1,2],[2,2]]
[[1,1,-1],[2,1,-2],[1,2,-3],[2,2,-4]]
With another image of a buffer
[[1,2,0],[2,2,1]]
