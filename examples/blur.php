<?php

/**
 * Blurs an image: from GD to an OpenCL image, through a Gaussian filter, and back to GD.
 *
 * Usage: php blur.php INPUT OUTPUT.png [SIGMA]
 */

declare(strict_types=1);

use OpenCL\HostArray;

const SOURCE = <<<'CL'
    constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

    kernel void blur(read_only image2d_t source, write_only image2d_t target, int2 direction, float sigma, int radius)
    {
        int2 pixel = (int2)(get_global_id(0), get_global_id(1));
        float4 sum = 0;
        float weights = 0;
        for (int i = -radius; i <= radius; i++) {
            float4 color = read_imagef(source, edge, pixel + i * direction);
            float weight = exp(-i * i / (2 * sigma * sigma));
            // Weighted by alpha too, or the color of transparent pixels would bleed into their neighbors
            sum += weight * color.w * (float4)(color.xyz, 1);
            weights += weight;
        }
        write_imagef(target, pixel, sum.w > 0 ? (float4)(sum.xyz / sum.w, sum.w / weights) : (float4)(0));
    }
    CL;

function blurImage(GdImage $gdImage, float $sigma): GdImage
{
    $context = cl_get_default_context();
    $queue = cl_get_default_queue();
    $program = cl_create_program_with_source($context, SOURCE);
    cl_build_program($program);
    $kernel = cl_create_kernel($program, 'blur');

    $pixels = HostArray::fromGd($gdImage);
    $format = ['order' => CL_RGBA, 'data_type' => CL_UNORM_INT8];
    $size = ['width' => imagesx($gdImage), 'height' => imagesy($gdImage)];
    $image = cl_create_image($context, CL_MEM_READ_WRITE, $format, $size, $pixels);
    $scratch = cl_create_image($context, CL_MEM_READ_WRITE, $format, $size);

    // A Gaussian blur along the rows and then down the columns equals one in both directions, with far fewer operations
    cl_set_kernel_args($kernel, sigma: $sigma, radius: (int) ceil(3 * $sigma));
    cl_set_kernel_args($kernel, source: $image, target: $scratch, direction: [1, 0]);
    cl_enqueue_nd_range_kernel($queue, $kernel, array_values($size));
    cl_set_kernel_args($kernel, source: $scratch, target: $image, direction: [0, 1]);
    cl_enqueue_nd_range_kernel($queue, $kernel, array_values($size));

    cl_enqueue_read_image($queue, $image, $pixels);
    return $pixels->toGd($size['width']);
}

$sigma = (float) ($argv[3] ?? 4);
if (!isset($argv[1], $argv[2]) || $sigma <= 0) {
    fwrite(STDERR, "Usage: php blur.php INPUT OUTPUT.png [SIGMA]\n");
    exit(2);
}

$gdImage = imagecreatefromstring((string) file_get_contents($argv[1]))
    ?: throw new RuntimeException("GD cannot read $argv[1]");
if (!imagepng(blurImage($gdImage, $sigma), $argv[2])) {
    exit(1);
}
printf("Wrote %s, %d x %d\n", $argv[2], imagesx($gdImage), imagesy($gdImage));
