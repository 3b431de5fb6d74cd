--TEST--
A format that is not listed is rejected, as are unknown flags and types of image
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

$context = cl_get_default_context();
$queue = cl_get_default_queue();

print_exception(fn () => cl_get_supported_image_formats($queue));
print_exception(fn () => cl_get_supported_image_formats($context, 1 << 40));
print_exception(fn () => cl_get_supported_image_formats($context, type: CL_MEM_OBJECT_BUFFER));

$listed = cl_get_supported_image_formats($context);
$codes = [];
foreach ([CL_R, CL_A, CL_RG, CL_RA, CL_RGB, CL_ARGB, CL_LUMINANCE] as $order) {
    foreach ([CL_UNORM_INT8, CL_UNORM_SHORT_565, CL_UNORM_INT_101010, CL_FLOAT] as $data_type) {
        $format = ['order' => $order, 'data_type' => $data_type];
        if (!in_array($format, $listed, true)) {
            cl_create_image($context, CL_MEM_READ_WRITE, $format, ['width' => 2, 'height' => 2], errcode: $codes[]);
        }
    }
}
print_json(array_diff($codes, [CL_IMAGE_FORMAT_NOT_SUPPORTED, CL_INVALID_IMAGE_FORMAT_DESCRIPTOR]));
?>
--EXPECTF--
TypeError: cl_get_supported_image_formats(): Argument #1 ($context) %s
ValueError: cl_get_supported_image_formats(): Argument #2 ($flags) %s
ValueError: cl_get_supported_image_formats(): Argument #3 ($type) %s
[]
