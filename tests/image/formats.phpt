--TEST--
An image of each supported format is zero-filled when new, and returns the bytes written to it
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

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$channels = [CL_R => 1, CL_A => 1, CL_INTENSITY => 1, CL_LUMINANCE => 1, CL_RG => 2, CL_RA => 2];
$channels += [CL_RGBA => 4, CL_BGRA => 4, CL_ARGB => 4];
$sizes = array_fill_keys([CL_SNORM_INT8, CL_UNORM_INT8, CL_SIGNED_INT8, CL_UNSIGNED_INT8], 1)
    + array_fill_keys([CL_SNORM_INT16, CL_UNORM_INT16, CL_SIGNED_INT16, CL_UNSIGNED_INT16, CL_HALF_FLOAT], 2)
    + array_fill_keys([CL_SIGNED_INT32, CL_UNSIGNED_INT32, CL_FLOAT], 4);

$format_count = $pass_count = 0;
foreach (cl_get_supported_image_formats($context) as $format) {
    if (!isset($channels[$format['order']], $sizes[$format['data_type']])) {
        continue;
    }
    $format_count++;
    $size = $channels[$format['order']] * $sizes[$format['data_type']];
    $image = cl_create_image($context, CL_MEM_READ_WRITE, $format, ['width' => 2, 'height' => 2]);
    $pixel = pack('C*', ...range(1, $size));
    cl_enqueue_write_image($queue, $image, $pixel, [1, 1]);
    cl_enqueue_read_image($queue, $image, $bytes = new HostArray(4 * $size, 'uchar'));

    $info = cl_get_image_info($image);
    $expected = [$format, $size, str_repeat("\0", 3 * $size) . $pixel];
    if ([$info['format'], $info['element_size'], $bytes->toBytes()] === $expected) {
        $pass_count++;
    } else {
        print_json($format);
    }
}
// The format count depends on the driver, and OpenCL requires at least 11
var_dump($pass_count === $format_count && $format_count >= 11);
?>
--EXPECT--
bool(true)
