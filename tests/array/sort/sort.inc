<?php

// Compares sort(), argsort() and topK() with reference implementations in PHP.

require __DIR__ . '/../primitives.inc';

function check_sort($array, $axis, $descending)
{
    $rows = split_along_axis($array, $axis);
    $indices = array_map(fn ($row) => compute_reference_argsort($row, $descending), $rows);
    $sorted = $array->sort($axis, $descending);
    $order = $array->argsort($axis, $descending);
    $values = array_map(select_elements(...), $rows, $indices);
    $value_count = array_product($array->shape);
    assert_same_values(format_label($array, 'sort'), $values, split_along_axis($sorted, $axis), $value_count);
    assert_same_values(format_label($array, 'argsort'), $indices, split_along_axis($order, $axis), $value_count);
    assert_same(
        format_label($array, 'type and shape'),
        [$array->type, $array->shape, 'long', $array->shape],
        [$sorted->type, $sorted->shape, $order->type, $order->shape],
    );
}

function check_top_k($array, $k, $axis, $largest)
{
    $rows = split_along_axis($array, $axis);
    $indices = array_map(fn ($row) => array_slice(compute_reference_argsort($row, $largest), 0, $k), $rows);
    [$values, $top_indices] = $array->topK($k, $axis, $largest);
    $label = format_label($array, "top $k");
    $expected = array_map(select_elements(...), $rows, $indices);
    $value_count = intdiv(array_product($array->shape), array_slice($array->shape, $axis)[0]) * $k;
    assert_same_values($label, $expected, split_along_axis($values, $axis), $value_count);
    assert_same_values("indices of $label", $indices, split_along_axis($top_indices, $axis), $value_count);
    assert_same(format_label($array, 'types'), [$array->type, 'long'], [$values->type, $top_indices->type]);
}

function compare_sorts()
{
    mt_srand(2);
    $group_size = get_group_size();
    $tile = $group_size > 1
        ? max((is_oclgrind_device() ? 12 : 24) * $group_size, 300)
        : (is_oclgrind_device() ? 400 : 16384);
    $shape_count = 0;
    foreach (get_tested_types('float', 'char', 'ulong') as $type) {
        $shapes = [[1], [2], [30, 5], [2, 259]];
        if (!is_oclgrind_device() || is_full_run()) {
            array_push($shapes, [64], [65], [129], [70, 40], [17, 1000], [256], [257], [3, 300]);
            array_push($shapes, ...get_boundary_shapes($tile));
        }
        if ($type !== 'ulong' || !is_oclgrind_device()) {
            $shapes[] = [2, $tile + 77];
        }
        // A row so long that each work-group processes several tiles
        if (is_oclgrind_device() ? $type === 'char' && $group_size > 1 && $group_size <= 8 : $type !== 'char') {
            $shapes[] = [is_oclgrind_device() ? 300 * $group_size : 300_001];
        }
        $shape_count += count($shapes);
        foreach ($shapes as $i => $shape) {
            check_sort(generate_array($shape, $type, fn () => draw_value($type, $i % 3 === 2)), -1, $i % 2 === 1);
        }
    }
    // Long runs of the same radix digit
    $counter = 0;
    check_sort(generate_array([2, 333], 'short', function () use (&$counter) {
        return intdiv($counter++, 50) % 5 * 129;
    }), -1, false);
    $cube = generate_array([5, 7, 9], 'float', fn () => draw_value('float'));
    check_sort($cube, 0, false);
    check_sort($cube, 1, true);
    check_sort($cube[3]->slice(-1, null, -2, 1), 1, false);
    assert_comparison_count('sorts', ($shape_count + 4) * 2);
}

function compare_top_k()
{
    mt_srand(3);
    $partition_size = get_group_size() === 1 ? 16384 : max(16 * get_group_size(), 300);
    $types = get_tested_types('float', 'char');
    foreach ($types as $type) {
        $cases = [
            [[1], 1], [[6, 40], 7], [[300], 300],
            [[2, $partition_size + 3], 10], [[2 * $partition_size], 1], [[$partition_size + 900], 50],
            [[2, 290], 32], [[2, 290], 200],
        ];
        if (!is_oclgrind_device()) {
            array_push($cases, [[300_001], 10], [[200_000], 5000], [[3, 96], 2], [[3, 97], 2], [[70, 5003], 32]);
            array_push($cases, [[3, 400], 33], [[50_003], 256], [[50_003], 257]);
        }
        foreach ($cases as $i => [$shape, $k]) {
            check_top_k(generate_array($shape, $type, fn () => draw_value($type)), $k, -1, $i % 2 === 0);
            check_top_k(generate_array($shape, $type, fn () => draw_value($type, true)), $k, -1, $i % 2 === 1);
        }
    }
    check_top_k(generate_array([400, 3], 'float', fn () => draw_value('float')), 4, 0, true);

    // Every block lowers the bound in one direction, and none does in the other
    $counter = 0;
    $ascending = generate_array([2, 2500], 'float', function () use (&$counter) {
        return intdiv($counter++, 3);
    });
    check_top_k($ascending, 32, -1, true);
    check_top_k($ascending, 32, -1, false);
    assert_comparison_count('top-k', (count($types) * (is_oclgrind_device() ? 8 : 16) * 2 + 3) * 2);
}
