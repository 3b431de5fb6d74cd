--TEST--
Image and sampler arguments are distinguished from other values, also through a typedef
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

skip_without('image_support', 'images');
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['look' => $kernel, 'peer' => $typedef_kernel] = build_kernels('
    typedef sampler_t lens;
    kernel void look(global uint4 *out, read_only image2d_t image, sampler_t plain) {
        *out = read_imageui(image, plain, (int2)(5, 0));
    }
    kernel void peer(global uint4 *out, read_only image2d_t image, lens through) {
        *out = read_imageui(image, through, (int2)(5, 0));
    }');
$context = cl_get_default_context();
$format = ['order' => CL_RGBA, 'data_type' => CL_UNSIGNED_INT8];
$pixels = pack('C*', 1, 2, 3, 4, 10, 20, 30, 40);
$image = cl_create_image($context, CL_MEM_READ_ONLY, $format, ['width' => 2, 'height' => 1], $pixels);
$sampler = cl_create_sampler($context, false, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST);
cl_set_kernel_args($kernel, null, $image, $sampler);

print_exception(fn () => cl_set_kernel_args($kernel, out: $image));
print_exception(fn () => cl_set_kernel_args($kernel, image: create_buffer([0], 'int')));
print_exception(fn () => cl_set_kernel_args($kernel, image: null));
print_exception(fn () => cl_set_kernel_args($typedef_kernel, through: 1));
print_exception(fn () => cl_set_kernel_args($kernel, plain: 1));

// PoCL would crash on a sampler that is declared through a typedef
try {
    cl_set_kernel_args($typedef_kernel, null, $image, $sampler);
    print_json(run_kernel($typedef_kernel, 'uint4') === [[10, 20, 30, 40]]);
} catch (OpenCL\OpenCLException $error) {
    print_json(str_ends_with($error->getMessage(), 'cannot pass a sampler as lens; declare it as sampler_t'));
}

cl_release($image);
cl_release($sampler);
print_json(run_kernel($kernel, 'uint4'));
?>
--EXPECTF--
TypeError: cl_set_kernel_args(): argument 0 (uint4* out) of kernel look must be a buffer, shared memory or null, %simage%S given
TypeError: cl_set_kernel_args(): argument 1 (%s image) of kernel look must be %simage%S, %Sbuffer given
TypeError: cl_set_kernel_args(): argument 1 (%s image) of kernel look must be %simage%S, null given
TypeError: cl_set_kernel_args(): argument 2 (%s through) of kernel peer must be a sampler, int given
TypeError: cl_set_kernel_args(): argument 2 (sampler_t plain) of kernel look must be a sampler, int given
true
[[10,20,30,40]]
