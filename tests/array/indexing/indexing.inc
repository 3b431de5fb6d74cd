<?php

// Compares take(), put(), filter() and unique() with reference implementations in PHP.

use OpenCL\DeviceArray;

require __DIR__ . '/../primitives.inc';

// NumPy's take() on nested PHP arrays
function compute_reference_take($values, $indices, $axis)
{
    if ($axis > 0) {
        return array_map(fn ($inner) => compute_reference_take($inner, $indices, $axis - 1), $values);
    }
    return is_array($indices)
        ? array_map(fn ($index) => compute_reference_take($values, $index, 0), $indices)
        : $values[$indices < 0 ? $indices + count($values) : $indices];
}

function compare_indexing()
{
    mt_srand(4);
    $tile = get_group_size() === 1 ? 16384 : 4 * get_group_size();
    $types = get_tested_types('float', 'char');
    foreach ($types as $type) {
        foreach ([[1], [$tile + 1], [70, 3], [9, 4, 4], [2, $tile + 1]] as $shape) {
            $array = generate_array($shape, $type, fn () => draw_value($type));
            $values = $array->toArray();
            foreach ($shape as $axis => $length) {
                $index_shape = array_product($shape) / $length > 99 ? [3] : [2, intdiv($length, 2) + 2];
                $indices = generate_array($index_shape, 'long', fn () => mt_rand(-$length, $length - 1));
                $expected = compute_reference_take($values, $indices->toArray(), $axis);
                $actual = $array->take($indices, $axis)->toArray();
                $value_count = intdiv(array_product($shape), $length) * array_product($index_shape);
                assert_same_values(format_label($array, "take on axis $axis"), $expected, $actual, $value_count);
            }

            $indices = generate_array([$shape[0] + 1], 'long', fn () => mt_rand(-$shape[0], $shape[0] - 1))->toArray();
            $updates = generate_array([count($indices), ...array_slice($shape, 1)], $type, fn () => draw_value($type));
            $expected = $values;
            foreach ($updates->toArray() as $i => $row) {
                $expected[$indices[$i] < 0 ? $indices[$i] + $shape[0] : $indices[$i]] = $row;
            }
            $actual = $array->put($indices, $updates)->toArray();
            assert_same_values(format_label($array, 'put'), $expected, $actual, array_product($shape));
            assert_same_values(format_label($array, 'put input'), $values, $array->toArray(), array_product($shape));

            foreach ([[$shape, flatten_array($array)], [[$shape[0]], $values]] as [$mask_shape, $candidates]) {
                $mask = generate_array($mask_shape, 'bool', fn () => mt_rand(0, 2) > 0);
                $selected = array_keys(array_filter(flatten_array($mask)));
                $expected = select_elements($candidates, $selected);
                $actual = $array->filter($mask)->toArray();
                $value_count = count($selected) * intdiv(array_product($shape), array_product($mask_shape));
                assert_same_values(format_label($array, 'filter'), $expected, $actual, $value_count);
            }
        }

        foreach ([true, false] as $has_many_ties) {
            $array = generate_array([3, 111], $type, fn () => draw_value($type, $has_many_ties));
            $expected = [];
            $values = flatten_array($array);
            foreach (select_elements($values, compute_reference_argsort($values, false)) as $value) {
                $last = end($expected);
                if ($expected === [] || $value !== $last && $last === $last) {
                    $expected[] = $value;
                }
            }
            $actual = $array->unique()->toArray();
            assert_same_values(format_label($array, 'unique'), $expected, $actual, count($expected));
        }
    }

    $view = generate_array([6, 5], 'float', fn () => draw_value('float'))->transpose()->slice(1);
    $index_types = array_diff(get_tested_types('char', 'uint'), ['bool', 'half', 'float', 'double']);
    foreach ($index_types as $type) {
        $indices = [3, 0, $type[0] === 'u' ? 2 : -2];
        $expected = compute_reference_take($view->toArray(), $indices, 0);
        assert_same_values("take by $type", $expected, $view->take(DeviceArray::from($indices, $type))->toArray(), 18);
    }

    // A full tile of a mask, an empty one, and a partial one
    $tile = get_group_size() === 1 ? 16384 : 4096;
    $flags = array_map(fn ($i) => $i < $tile || $i > 2 * $tile && mt_rand(0, 1), range(0, 2 * $tile + 76));
    $mask = DeviceArray::from($flags, 'bool');
    $expected = array_keys(array_filter($flags));
    assert_same_values('nonzero', $expected, $mask->nonzero()[0]->toArray(), count($expected));
    $actual = DeviceArray::from(array_keys($flags), 'int')->filter($mask)->toArray();
    assert_same_values('filter of several tiles', $expected, $actual, count($expected));

    // Per type: take() on 9 axes, 4 comparisons of put() and filter() on each of 5 shapes, and unique() twice
    assert_comparison_count('indexing', count($types) * (9 + 4 * 5 + 2) + count($index_types) + 2);
}
