<?php

/**
 * Draws part of the Mandelbrot set on the default device, and again in plain PHP to compare.
 *
 * Usage: php mandelbrot.php [PATH [WIDTH [HEIGHT]]]
 */

declare(strict_types=1);

use OpenCL\HostArray;

require __DIR__ . '/png.php';

const CENTER = [-0.7453, 0.1127];
const SPAN = 0.012;
const MAX_STEPS = 600;

// A pixel's shade is 0 inside the set, and rises to 255 the longer its point takes to escape
const SOURCE = <<<'CL'
    kernel void mandelbrot(global uchar *shades, float2 corner, float scale, int max_steps)
    {
        size_t column = get_global_id(0), row = get_global_id(1);
        float2 c = corner + scale * (float2)(column, -(float) row);
        float x = 0, y = 0;
        int steps = 0;
        for (; steps < max_steps && x * x + y * y < 256; steps++) {
            float next = x * x - y * y + c.x;
            y = 2 * x * y + c.y;
            x = next;
        }
        float smooth = steps + 4 - log2(log2(x * x + y * y));
        shades[row * get_global_size(0) + column] = steps == max_steps ? 0 : 1 + 254 * sqrt(smooth / (max_steps + 1));
    }
    CL;

/**
 * Computes the same shades as the kernel, in plain PHP.
 * @param array{float, float} $corner
 * @return string a byte for each pixel
 */
function drawInPhp(int $width, int $height, array $corner, float $scale): string
{
    $shades = '';
    for ($row = 0; $row < $height; $row++) {
        for ($column = 0; $column < $width; $column++) {
            [$cx, $cy] = [$corner[0] + $scale * $column, $corner[1] - $scale * $row];
            $x = $y = 0.0;
            for ($steps = 0; $steps < MAX_STEPS && $x * $x + $y * $y < 256; $steps++) {
                $next = $x * $x - $y * $y + $cx;
                $y = 2 * $x * $y + $cy;
                $x = $next;
            }
            $smooth = $steps + 4 - log(log($x * $x + $y * $y, 2), 2);
            $shades .= chr($steps === MAX_STEPS ? 0 : (int) (1 + 254 * sqrt($smooth / (MAX_STEPS + 1))));
        }
    }
    return $shades;
}

/** @return string red, green and blue bytes for each shade: black, then a gradient */
function createPalette(): string
{
    $colors = [
        [0, 0, 16], [0, 0, 16], [4, 12, 72], [32, 107, 203], [237, 255, 255],
        [255, 170, 0], [150, 40, 10], [60, 8, 50], [10, 2, 20],
    ];
    $palette = "\0\0\0";
    for ($shade = 0; $shade < 255; $shade++) {
        $position = $shade / 255 * (count($colors) - 1);
        [$from, $to] = array_slice($colors, (int) $position, 2);
        foreach ($from as $channel => $value) {
            $palette .= chr((int) ($value + ($to[$channel] - $value) * fmod($position, 1)));
        }
    }
    return $palette;
}

$path = $argv[1] ?? 'mandelbrot.png';
$width = (int) ($argv[2] ?? 1200);
$height = (int) ($argv[3] ?? ceil($width * 2 / 3));
if ($width < 1 || $height < 1) {
    throw new InvalidArgumentException('The width and height must be positive numbers');
}
$scale = SPAN / $width;
$corner = [CENTER[0] - $scale * $width / 2, CENTER[1] + $scale * $height / 2];

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$device = cl_get_command_queue_info($queue, CL_QUEUE_DEVICE);
printf("Device:    %s\n", cl_get_device_info($device, CL_DEVICE_NAME));

$program = cl_create_program_with_source($context, SOURCE);
cl_build_program($program);
$kernel = cl_create_kernel($program, 'mandelbrot');

$shades = new HostArray($width * $height, 'uchar');
$buffer = cl_create_buffer($context, CL_MEM_WRITE_ONLY, $shades->byteSize);
cl_set_kernel_args($kernel, shades: $buffer, corner: $corner, scale: $scale, max_steps: MAX_STEPS);

// Some drivers finish compiling at the first launch, so the second is the one to time
cl_wait_for_events([cl_enqueue_nd_range_kernel($queue, $kernel, [$width, $height])]);

$start = hrtime(true);
cl_enqueue_nd_range_kernel($queue, $kernel, [$width, $height]);
cl_enqueue_read_buffer($queue, $buffer, $shades);
$deviceTime = (hrtime(true) - $start) / 1e6;
printf("OpenCL:    %.1f ms, once compiled\n", $deviceTime);

$start = hrtime(true);
$expected = drawInPhp($width, $height, $corner, $scale);
$phpTime = (hrtime(true) - $start) / 1e6;
printf("Plain PHP: %.1f ms, %.1f times as long\n", $phpTime, $phpTime / $deviceTime);

// At the boundary of the set, the kernel's floats and PHP's doubles diverge
$matching_count = 0;
foreach ($shades as $pixel => $shade) {
    $matching_count += (int) (abs($shade - ord($expected[$pixel])) <= 1);
}
printf("Agreement: %.1f%% of the pixels are within one shade in 256\n", 100 * $matching_count / count($shades));

if (file_put_contents($path, encodePng($shades->toBytes(), $width, createPalette())) === false) {
    exit(1);
}
echo "Picture:   $path, $width x $height\n";
