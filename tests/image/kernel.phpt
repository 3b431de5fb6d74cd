--TEST--
Kernels read images through samplers, and write them
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/image.inc';

skip_without('image_support', 'images');
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/image.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$source = <<<'CL'
    kernel void sample(read_only image2d_t image, sampler_t sampler, float x, global float *red) {
        *red = read_imagef(image, sampler, (float2) (x, 0.5f)).x;
    }
    kernel void mirror(read_only image2d_t in, write_only image2d_t out) {
        const sampler_t exact = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;
        int x = get_global_id(0), y = get_global_id(1);
        write_imageui(out, (int2) (get_image_width(in) - 1 - x, y), read_imageui(in, exact, (int2) (x, y)));
    }
    CL;
['sample' => $sample, 'mirror' => $mirror] = cl_create_kernels_in_program(build_program($source));

$ramp = HostArray::from(array_map(fn ($red) => [$red, 0, 0, 1], [10, 20, 30, 40]), 'float4');
$format = ['order' => CL_RGBA, 'data_type' => CL_FLOAT];
$image = cl_create_image($context, CL_MEM_READ_ONLY, $format, ['width' => 4, 'height' => 1], $ramp);
$red = create_buffer([0], 'float');
$cases = [
    'nearest' => [false, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST, 1.9],
    'linear' => [false, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_LINEAR, 2.0],
    'edge' => [false, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST, 9.5],
    'border' => [false, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, 9.5],
    'repeat' => [true, CL_ADDRESS_REPEAT, CL_FILTER_NEAREST, 1.375],
    'mirrored' => [true, CL_ADDRESS_MIRRORED_REPEAT, CL_FILTER_NEAREST, 1.375],
];
foreach ($cases as $name => [$normalized, $addressing, $filter, $x]) {
    cl_set_kernel_args($sample, $image, cl_create_sampler($context, $normalized, $addressing, $filter), $x, $red);
    cl_enqueue_nd_range_kernel($queue, $sample, 1);
    echo "$name: ", round(read_buffer($red, 'float')[0]), "\n";
}

$out = create_image(['width' => 3, 'height' => 2], null, CL_MEM_WRITE_ONLY);
cl_set_kernel_args($mirror, create_image(['width' => 3, 'height' => 2], range(1, 6), CL_MEM_READ_ONLY), $out);
cl_enqueue_nd_range_kernel($queue, $mirror, [3, 2]);
print_json(read_pixels($out));
?>
--EXPECT--
nearest: 20
linear: 25
edge: 40
border: 0
repeat: 20
mirrored: 30
[3,2,1,6,5,4]
