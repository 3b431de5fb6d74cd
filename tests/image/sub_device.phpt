--TEST--
An image on a sub-device works, or is rejected where the driver would crash
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_without('image_support', 'images');
if (!in_array(CL_DEVICE_PARTITION_BY_COUNTS, get_device_info('partition_properties'))) {
    die('skip the device cannot be partitioned');
}
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

[$sub_device] = cl_create_sub_devices(get_device(), [CL_DEVICE_PARTITION_BY_COUNTS => [1]]);
$context = cl_create_context($sub_device);
$format = ['order' => CL_RGBA, 'data_type' => CL_UNORM_INT8];

try {
    $image = cl_create_image($context, CL_MEM_READ_WRITE, $format, ['width' => 1, 'height' => 1], 'abcd');
    cl_enqueue_read_image(cl_create_command_queue($context), $image, $pixel = new HostArray(4, 'char'));
    echo $pixel->toBytes(), "\n";
} catch (OpenCL\OpenCLException $error) {
    echo $error->getMessage(), "\n";
}
?>
--EXPECTF--
%r(abcd|.*: the driver has no images on sub-devices)%r
