<?php

// Compares convolve(), correlate() and resize() with their definitions, on random shapes and views.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use Random\Engine\Mt19937;
use Random\Randomizer;

require_once __DIR__ . '/../array.inc';

function draw_integer($min, $max)
{
    static $randomizer = new Randomizer(new Mt19937(20));
    return $randomizer->getInt($min, $max);
}

// Returns a view with gaps between its rows, perhaps with the first axis reversed, and its elements
function create_view($shape, $type, $min, $max)
{
    $length = end($shape);
    $rows = [];
    for ($i = array_product($shape) / $length; $i > 0; $i--) {
        $rows[] = array_map(fn () => draw_integer($min, $max), range(1, $length));
    }
    $is_reversed = draw_integer(0, 1) === 1;
    $padded_rows = array_map(fn ($row) => [$max, ...$row, $max], $is_reversed ? array_reverse($rows) : $rows);
    $view = DeviceArray::from($padded_rows, $type)[$is_reversed ? '::-1, 1:-1' : ':, 1:-1'];
    return [$view->reshape($shape), array_merge(...$rows)];
}

// Returns pairs of flat indices into the signal and the kernel for each element of the convolution, and its shape
function list_products($signal_shape, $kernel_shape, $mode)
{
    [$products, $shape] = [[[[0, 0]]], []];
    $kernel_shape = array_pad($kernel_shape, -count($signal_shape), 1);
    foreach (array_map(null, $signal_shape, $kernel_shape) as [$n, $m]) {
        $shape[] = $size = ['full' => $n + $m - 1, 'same' => $n, 'valid' => abs($n - $m) + 1][$mode];
        $start = intdiv($n + $m - 1 - $size, 2);
        $extended = [];
        foreach ($products as $pairs) {
            for ($i = $start; $i < $start + $size; $i++) {
                $taps = range(max(0, $i - $n + 1), min($m - 1, $i));
                $extended[] = array_merge(...array_map(
                    fn ($pair) => array_map(fn ($tap) => [$pair[0] * $n + $i - $tap, $pair[1] * $m + $tap], $taps),
                    $pairs,
                ));
            }
        }
        $products = $extended;
    }
    return [$products, $shape];
}

// The elements are small integers, so every order of summation is exact.
function check_convolution($signal_shape, $kernel_shape, $mode, $type = 'float')
{
    [$signal, $elements] = create_view($signal_shape, $type, -9, 9);
    [$kernel, $weights] = create_view($kernel_shape, $type, -9, 9);
    $method = draw_integer(0, 1) ? 'convolve' : 'correlate';
    $weights = $method === 'correlate' ? array_reverse($weights) : $weights;
    [$products, $shape] = list_products($signal_shape, $kernel_shape, $mode);
    $multiply = fn ($pair) => $elements[$pair[0]] * $weights[$pair[1]];
    $result = $signal->$method($kernel, $mode);
    $expected = array_map(fn ($pairs) => array_sum(array_map($multiply, $pairs)), $products);
    if ($result->shape !== $shape || read_elements($result) != $expected) {
        echo "$method differs for ", json_encode([$signal_shape, $kernel_shape, $mode, $type]), "\n";
    }
}

function evaluate_filter($name, $x)
{
    $sinc = fn ($x) => $x == 0 ? 1 : sin(M_PI * $x) / (M_PI * $x);
    return match ($name) {
        'bilinear' => max(1 - $x, 0),
        'bicubic' => $x < 1
            ? 1.5 * $x ** 3 - 2.5 * $x ** 2 + 1
            : ($x < 2 ? -0.5 * $x ** 3 + 2.5 * $x ** 2 - 4 * $x + 2 : 0),
        'lanczos' => $x < 3 ? $sinc($x) * $sinc($x / 3) : 0,
    };
}

// Resamples the axis of `$source_size` elements that are `$stride` apart
function resample_axis($elements, $source_size, $stride, $size, $filter)
{
    $scale = $source_size / $size;
    $result = [];
    foreach (array_chunk($elements, $source_size * $stride) as $block) {
        for ($i = 0; $i < $size; $i++) {
            [$center, $spread] = [($i + 0.5) * $scale - 0.5, max($scale, 1)];
            $taps = range(max((int) ($center - 3 * $spread), 0), min((int) ($center + 3 * $spread), $source_size - 1));
            $weights = array_map(fn ($tap) => evaluate_filter($filter, abs($tap - $center) / $spread), $taps);
            for ($offset = 0; $offset < $stride; $offset++) {
                $terms = array_map(fn ($tap, $weight) => $block[$tap * $stride + $offset] * $weight, $taps, $weights);
                $result[] = array_sum($terms) / array_sum($weights);
            }
        }
    }
    return $result;
}

function scale_colors($elements, $exponent)
{
    return array_map(
        fn ($i) => $i % 4 === 3 ? $elements[$i] : $elements[$i] * $elements[$i | 3] ** $exponent,
        array_keys($elements),
    );
}

function check_resize($shape, $height, $width, $filter, $type)
{
    [$source_height, $source_width, $channel_count] = $shape;
    [$image, $expected] = create_view([$source_height, $source_width * $channel_count], $type, 64, 255);
    $expected = $channel_count === 4 ? scale_colors($expected, 1) : $expected;
    $expected = resample_axis($expected, $source_height, $source_width * $channel_count, $height, $filter);
    $expected = resample_axis($expected, $source_width, $channel_count, $width, $filter);
    $expected = $channel_count === 4 ? scale_colors($expected, -1) : $expected;
    $errors = array_map(
        fn ($actual, $exact)
            => $type === 'uchar' ? abs($actual - max(min($exact, 255), 0)) - 0.5 : abs($actual - $exact),
        read_elements($image->reshape($shape)->resize($height, $width, $filter)),
        $expected,
    );
    if (array_filter($errors, fn ($error) => !($error < 2e-3))) {
        echo 'resize differs for ', json_encode(func_get_args()), "\n";
    }
}

// Covers several tiles and chunks on each axis, and then `$count` random shapes
function check_convolutions($count)
{
    check_convolution([4200], [3], 'same');
    check_convolution([3, 2], [4200], 'full');
    check_convolution([70, 70], [2, 2], 'full', 'int');
    check_convolution([2, 2, 60], [150, 2], 'full');
    check_convolution([3, 30, 3], [2, 4, 1], 'valid');
    for ($i = 0; $i < $count; $i++) {
        $mode = ['full', 'same', 'valid'][$i % 3];
        $rank = draw_integer(1, 4);
        $signal_shape = array_map(fn () => draw_integer(1, [1 => 300, 30, 8, 4][$rank]), range(1, $rank));
        $kernel_shape = array_map(
            fn ($size) => draw_integer(1, $mode === 'valid' ? min($size, 5) : 5),
            array_slice($signal_shape, -draw_integer(1, min($rank, 3))),
        );
        check_convolution($signal_shape, $kernel_shape, $mode);
    }
    echo "convolutions compared\n";
}

function check_resizes($count)
{
    check_resize([2, 1100, 1], 1, 3, 'lanczos', 'float');
    check_resize([3, 300, 4], 2, 131, 'bicubic', 'uchar');
    for ($i = 0; $i < $count; $i++) {
        [$channel_count, $type] = [[1, 'float'], [3, 'uchar'], [4, 'uchar']][draw_integer(0, 2)];
        $shape = [draw_integer(1, 24), draw_integer(1, 40), $channel_count];
        $filter = ['bilinear', 'bicubic', 'lanczos'][$i % 3];
        check_resize($shape, draw_integer(1, 24), draw_integer(1, 40), $filter, $type);
    }
    echo "resizes compared\n";
}
