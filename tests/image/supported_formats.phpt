--TEST--
cl_get_supported_image_formats() lists the formats that every device must have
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
$required = [CL_UNORM_INT8, CL_UNORM_INT16, CL_SIGNED_INT32, CL_UNSIGNED_INT8, CL_HALF_FLOAT, CL_FLOAT];
$lists = [
    cl_get_supported_image_formats($context),
    cl_get_supported_image_formats($context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE3D),
    cl_get_supported_image_formats($context, type: CL_MEM_OBJECT_IMAGE1D_ARRAY),
];
foreach ($lists as $formats) {
    $is_listed = fn ($data_type) => in_array(['order' => CL_RGBA, 'data_type' => $data_type], $formats, true);
    print_json([array_is_list($formats), count(array_filter($required, $is_listed))]);
}
?>
--EXPECT--
[true,6]
[true,6]
[true,6]
