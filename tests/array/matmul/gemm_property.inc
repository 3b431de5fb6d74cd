<?php

// A seeded property test of the GEMM kernels: random batch axes and operand layouts, at the given sizes.

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require_once __DIR__ . '/matmul.inc';

// Returns a view with the values of the contiguous `$array`. Its buffer has NaN in all other positions.
function create_random_view($array, $is_aligned)
{
    $shape = $array->shape;
    $rank = count($shape);
    $order = range(0, $rank - 1);
    shuffle($order);

    // Each axis has a start, a step and trailing padding, and the axes are stored in `$order`
    $starts = $steps = $buffer_shape = $strides = [];
    foreach ($order as $axis) {
        $steps[$axis] = $is_aligned ? 1 : [1, 1, 1, 1, 2, -1][mt_rand(0, 5)];
        $margin = $is_aligned ? 0 : mt_rand(0, 1);
        $starts[$axis] = $margin + ($steps[$axis] < 0 ? $shape[$axis] - 1 : 0);
        $buffer_shape[] = $shape[$axis] * abs($steps[$axis]) + 2 * $margin;
    }
    foreach ($order as $position => $axis) {
        $strides[$axis] = array_product(array_slice($buffer_shape, $position + 1));
    }

    $offsets = [0];
    foreach ($shape as $axis => $size) {
        $first = $starts[$axis] * $strides[$axis];
        $step = $steps[$axis] * $strides[$axis];
        $expand = fn ($offset) => array_map(fn ($i) => $offset + $first + $i * $step, range(0, $size - 1));
        $offsets = array_merge(...array_map($expand, $offsets));
    }
    $values = array_fill(0, array_product($buffer_shape), NAN);
    $values = array_replace($values, array_combine($offsets, $array->reshape(-1)->toArray()));

    $axes = array_flip($order);
    ksort($axes);
    $view = DeviceArray::from($values, $array->type)->reshape($buffer_shape)->transpose($axes);
    foreach ($shape as $axis => $size) {
        $view = $view->slice($starts[$axis], $size, $steps[$axis], $axis);
    }
    return $view;
}

// The values have 24 significant bits, so the rounding of a sum reveals its order
function create_random_operand($shape, $type)
{
    $values = new HostArray(array_product($shape), $type);
    for ($i = 0; $i < count($values); $i++) {
        $values[$i] = mt_rand(-2 ** 23, 2 ** 23) / 2 ** 23;
    }
    return DeviceArray::from($values)->reshape($shape);
}

function flatten_nested($nested)
{
    return is_array($nested[0]) ? array_merge(...array_map('flatten_nested', $nested)) : $nested;
}

// Compares the product with PHP's, and requires identical bits from a product of views with the same values
function check_random_product($a_shape, $b_shape, $type = 'float')
{
    [$a, $b] = [create_random_operand($a_shape, $type), create_random_operand($b_shape, $type)];
    $label = "$type " . json_encode($a_shape) . ' x ' . json_encode($b_shape);

    $product = $a->matmul($b)->toHost();
    $expected = flatten_nested(compute_reference_product($a->toArray(), $b->toArray()));
    $tolerance = end($a_shape) * ($type === 'double' ? 1e-15 : 5e-7);
    $is_correct = count($product) === count($expected);
    foreach ($expected as $i => $value) {
        $is_correct = $is_correct && abs($product[$i] - $value) <= $tolerance;
    }
    echo $is_correct ? '' : "$label is wrong\n";

    foreach ([true, false] as $is_aligned) {
        $view_product = create_random_view($a, $is_aligned)->matmul(create_random_view($b, $is_aligned));
        echo $view_product->toHost()->toBytes() === $product->toBytes() ? '' : "$label depends on the layout\n";
    }
}

// `$sizes` has an [m, k, n] for each product, to which this adds random batch axes
function check_random_products($sizes, $type = 'float', $max_batch_rank = 2)
{
    foreach ($sizes as [$m, $k, $n]) {
        [$a_shape, $b_shape] = [[$m, $k], [$k, $n]];
        for ($i = mt_rand(0, $max_batch_rank); $i > 0; $i--) {
            $size = mt_rand(2, 3);
            [$a_size, $b_size] = [[$size, $size], [$size, $size], [$size, 1], [1, $size]][mt_rand(0, 3)];
            array_unshift($a_shape, $a_size);
            array_unshift($b_shape, $b_size);
        }
        check_random_product($a_shape, $b_shape, $type);
    }
    echo count($sizes), " products compared\n";
}

// Returns `$count` random combinations of the given values of m, k and n
function draw_sizes($count, ...$choices)
{
    $draw = fn () => array_map(fn ($values) => $values[array_rand($values)], $choices);

    return array_map($draw, range(1, $count));
}

// Prints the number of new kernels for each pair of shapes, which shows that it selects another tile configuration
function check_tile_configurations($shapes_by_tile)
{
    foreach ($shapes_by_tile as $tile => [$a_shape, $b_shape]) {
        $kernel_count = count_built_kernels();
        check_random_product($a_shape, $b_shape);
        echo "$tile: ", count_built_kernels() - $kernel_count, " new kernel\n";
    }
}
