<?php

// Compares cumsum() and scan() with reference implementations in PHP.

require __DIR__ . '/../primitives.inc';

function compute_reference_scan($row, $combine)
{
    for ($i = 1; $i < count($row); $i++) {
        $row[$i] = $combine($row[$i - 1], $row[$i]);
    }
    return $row;
}

// Requires that all prefix sums are exact in the type of `$array`
function check_cumsum($array, $axis)
{
    $is_floating = !isset(INTEGER_BITS[$array->type]);
    $expected = array_map(
        fn ($row) => compute_reference_scan($is_floating ? $row : array_map('intval', $row), fn ($a, $b) => $a + $b),
        split_along_axis($array, $axis),
    );
    $sums = $array->cumsum($axis);
    $actual = split_along_axis($sums, $axis);
    assert_same_values(format_label($array, 'cumsum'), $expected, $actual, array_product($array->shape));
    $type = $is_floating ? $array->type : ($array->type[0] === 'u' ? 'ulong' : 'long');
    assert_same(format_label($array, 'type and shape'), [$type, $array->shape], [$sums->type, $sums->shape]);
}

function compare_scans()
{
    mt_srand(1);
    $group_size = get_group_size();
    $cumsum_types = get_tested_types('float', 'int', 'bool');
    $has_long_row = !is_oclgrind_device() || $group_size > 1 && $group_size <= 8;
    foreach ($cumsum_types as $type) {
        $tile = $group_size === 1 ? 16384 : $group_size * (in_array($type, ['half', 'float']) ? 27 : 13);
        $shapes = [[1], [17], ...get_boundary_shapes($tile), [2, 2 * $tile + 5], [700, 3], [40, 27], [9, 1], [5, 333]];
        // More tiles than one work-group can look back over, or than one tile of partial totals covers
        if ($has_long_row) {
            $shapes[] = [2, is_oclgrind_device() ? 80 * $tile + 1 : min(260 * $tile, 300_000)];
        }
        $generate_element = fn () => match (true) {
            $type === 'bool', $type[0] === 'u' => mt_rand(0, $type === 'bool' ? 1 : 255),
            $type === 'half' => mt_rand(-1, 1),
            default => mt_rand(-100, 100),
        };
        foreach ($shapes as $shape) {
            check_cumsum(generate_array($shape, $type, $generate_element), -1);
        }
    }
    $cube = generate_array([5, 7, 9], 'float', fn () => mt_rand(-9, 9));
    foreach ([0, 1, -1] as $axis) {
        check_cumsum($cube, $axis);
    }
    check_cumsum($cube[2], 1);
    // Columns in several chunks, and on a CPU in several blocks
    check_cumsum(generate_array([2, 131, 19], 'float', fn () => mt_rand(-9, 9)), 1);
    check_cumsum(generate_array([65, is_oclgrind_device() ? 17 : 1030], 'int', fn () => mt_rand(-9, 9))->gt(0), 0);
    check_cumsum($cube->slice(-1, null, -2, 2) * 2, 2);

    // Forward-fills the last nonzero value, which is not a commutative operation
    $scan_types = get_tested_types('short');
    $row_length = $group_size === 1 ? 40000 : 27 * $group_size * ($group_size <= 8 ? 70 : 2) + 3;
    foreach ($scan_types as $type) {
        $max_value = $type === 'bool' ? 1 : 99;
        foreach ([[[2, $row_length], 1], [[50, 37], 1], [[70, 21], 0]] as [$shape, $axis]) {
            $array = generate_array($shape, $type, fn () => mt_rand(0, 40) > 0 ? 0 : mt_rand(1, $max_value));
            $fill_forward = fn ($row) => compute_reference_scan($row, fn ($a, $b) => $b ?: $a);
            $expected = array_map($fill_forward, split_along_axis($array, $axis));
            $actual = split_along_axis($array->scan('b != 0 ? b : a', 0, $axis), $axis);
            assert_same_values(format_label($array, 'scan'), $expected, $actual, array_product($shape));
        }
    }
    assert_comparison_count('scans', count($cumsum_types) * ($has_long_row ? 11 : 10) + 7 + count($scan_types) * 3);
}
