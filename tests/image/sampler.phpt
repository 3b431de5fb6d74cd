--TEST--
cl_get_sampler_info() describes a sampler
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
$sampler = cl_create_sampler($context, true, CL_ADDRESS_REPEAT, CL_FILTER_LINEAR, $errcode);
$info = cl_get_sampler_info($sampler);
print_json([$errcode, get_resource_type($sampler), $info['normalized_coords'], $info['context'] === $context]);
print_json([$info['addressing_mode'] === CL_ADDRESS_REPEAT, $info['filter_mode'] === CL_FILTER_LINEAR]);

$sampler = cl_create_sampler($context, false, CL_ADDRESS_NONE, CL_FILTER_NEAREST);
var_dump(cl_get_sampler_info($sampler, CL_SAMPLER_NORMALIZED_COORDS));
?>
--EXPECT--
[0,"cl_sampler",true,true]
[true,true]
bool(false)
