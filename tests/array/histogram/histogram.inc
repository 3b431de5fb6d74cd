<?php

// Compares bincount() with reference implementations in PHP.

require __DIR__ . '/../primitives.inc';

function compare_bincounts()
{
    mt_srand(5);
    $large_count = is_oclgrind_device() ? 2200 : 140_000;
    $cases = [[1, 1, []], [64, 5, [3]], [65, 200, []], [$large_count, 7, []], [700, 300, [17]], [500, 5000, []]];
    // At these sizes, several warps of a GPU share a histogram
    array_push($cases, [1100, 700, []], [1100, 2040, []], [1100, 4094, []]);
    if (!is_oclgrind_device()) {
        array_push($cases, [1025, 1022, [17]], [5000, 1023, [17]], [40_000, 8190, []], [40_000, 8191, []]);
    }
    if (is_full_run()) {
        $cases[] = [$large_count, 70_000, [2]];
    }
    $weight_types = array_diff(get_tested_types('float', 'short'), ['half']);
    foreach ($cases as [$count, $bin_count, $columns]) {
        // Half of the labels select one bin, which then spans many segments
        $draw_label = fn () => mt_rand(0, 1) ? intdiv($bin_count, 2) : mt_rand(0, $bin_count - 1);
        $labels = generate_array([$count], 'long', $draw_label);
        $list = $labels->toArray();
        $expected = array_replace(array_fill(0, max($list) + 1, 0), array_count_values($list));
        $actual = $labels->bincount()->toArray();
        assert_same_values(format_label($labels, 'bincount'), $expected, $actual, max($list) + 1);

        foreach ($weight_types as $type) {
            $min_weight = $type === 'bool' || $type[0] === 'u' ? 0 : -9;
            $weights = generate_array([$count, ...$columns], $type, fn () => mt_rand($min_weight, 1));
            $width = array_product($columns);
            $expected = array_fill(0, ($bin_count + 2) * $width, isset(INTEGER_BITS[$type]) ? 0 : 0.0);
            foreach (flatten_array($weights) as $i => $weight) {
                $expected[$list[intdiv($i, $width)] * $width + $i % $width] += $weight;
            }
            $sums = $labels->bincount($weights, $bin_count + 2);
            $label = format_label($weights, 'bincount');
            assert_same("shape of $label", [$bin_count + 2, ...$columns], $sums->shape);
            assert_same_values($label, $expected, flatten_array($sums), ($bin_count + 2) * $width);
        }
    }
    assert_comparison_count('bincounts', count($cases) * (1 + count($weight_types)));
}
