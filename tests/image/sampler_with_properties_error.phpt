--TEST--
cl_create_sampler_with_properties() rejects unknown properties and modes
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
$queue = cl_get_default_queue();

print_exception(fn () => cl_create_sampler_with_properties($queue));
print_exception(fn () => cl_create_sampler_with_properties($context, [CL_SAMPLER_CONTEXT => 1]));
print_exception(fn () => cl_create_sampler_with_properties($context, [CL_SAMPLER_FILTER_MODE => CL_ADDRESS_CLAMP]));
print_exception(fn () => cl_create_sampler_with_properties($context, [CL_SAMPLER_ADDRESSING_MODE => null]));
?>
--EXPECTF--
TypeError: cl_create_sampler_with_properties(): Argument #1 ($context) %s
ValueError: cl_create_sampler_with_properties(): Argument #2 ($properties) %s
ValueError: cl_create_sampler_with_properties(): Argument #2 ($properties) %s
TypeError: cl_create_sampler_with_properties(): Argument #2 ($properties) %s
