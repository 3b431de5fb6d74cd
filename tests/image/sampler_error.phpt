--TEST--
cl_create_sampler() rejects unknown modes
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

print_exception(fn () => cl_create_sampler($queue, true, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST));
print_exception(fn () => cl_create_sampler($context, true, CL_FILTER_NEAREST, CL_ADDRESS_CLAMP));
print_exception(fn () => cl_create_sampler($context, true, CL_ADDRESS_CLAMP + (1 << 32), CL_FILTER_NEAREST));
print_exception(fn () => cl_create_sampler($context, false, CL_ADDRESS_REPEAT, CL_FILTER_NEAREST));
print_exception(fn () => cl_create_sampler($context, true, CL_ADDRESS_CLAMP, 0));
print_exception(fn () => cl_get_sampler_info($context));
print_exception(fn () => cl_get_sampler_info(cl_create_sampler($context, true, CL_ADDRESS_CLAMP, CL_FILTER_LINEAR), 0));
?>
--EXPECTF--
TypeError: cl_create_sampler(): Argument #1 ($context) %s
ValueError: cl_create_sampler(): Argument #3 ($addressing_mode) %s
ValueError: cl_create_sampler(): Argument #3 ($addressing_mode) %s
ValueError: cl_create_sampler(): Argument #3 ($addressing_mode) %s
ValueError: cl_create_sampler(): Argument #4 ($filter_mode) %s
TypeError: cl_get_sampler_info(): Argument #1 ($sampler) %s
ValueError: cl_get_sampler_info(): Argument #2 ($name) %s
