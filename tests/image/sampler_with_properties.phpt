--TEST--
cl_create_sampler_with_properties() has OpenCL's defaults
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/image.inc';

skip_without('image_support', 'images');
if (get_device_info('version') < 'OpenCL 2.0') {
    die('skip the device has no OpenCL 2.0');
}
?>
--FILE--
<?php

require __DIR__ . '/image.inc';

$context = cl_get_default_context();

function get_sampler_modes($sampler)
{
    $info = cl_get_sampler_info($sampler);
    return [$info['normalized_coords'], $info['addressing_mode'], $info['filter_mode']];
}

var_dump(get_sampler_modes(cl_create_sampler_with_properties($context)) === [true, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST]);

$properties = [CL_SAMPLER_FILTER_MODE => CL_FILTER_LINEAR, CL_SAMPLER_NORMALIZED_COORDS => false];
$sampler = cl_create_sampler_with_properties($context, $properties, $errcode);
var_dump(get_sampler_modes($sampler) === [false, CL_ADDRESS_CLAMP, CL_FILTER_LINEAR], $errcode);
?>
--EXPECT--
bool(true)
bool(true)
int(0)
