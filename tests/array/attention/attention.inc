<?php

// Compares DeviceArray::attention() with a reference in PHP's doubles.

use OpenCL\DeviceArray;

require_once __DIR__ . '/../matmul/gemm_property.inc';
require_once __DIR__ . '/../primitives.inc';

const TOLERANCES = ['half' => 2e-3, 'bfloat16' => 1e-2, 'float' => 5e-6, 'double' => 1e-13];

function get_broadcast_entry($list, $index)
{
    return $list[count($list) === 1 ? 0 : $index];
}

// `$biases` is a row of the mask. Like PyTorch's math kernel, it adds -INF for false.
function compute_reference_row($query, $keys, $values, $biases, $scale)
{
    $scores = [];
    foreach ($keys as $j => $key) {
        $score = 0.0;
        foreach ($key as $d => $element) {
            $score += $query[$d] * $element;
        }
        $bias = get_broadcast_entry($biases, $j);
        $scores[] = $score * $scale + (is_bool($bias) ? ($bias ? 0 : -INF) : $bias);
    }
    $maximum = array_reduce($scores, fn ($maximum, $score) => $score > $maximum ? $score : $maximum, -INF);
    $weights = array_map(fn ($score) => exp($score - ($maximum === -INF ? 0 : $maximum)), $scores);
    $weight_sum = array_sum($weights);
    $weight_sum = $weight_sum == 0 ? 1 : $weight_sum;
    $result = array_fill(0, count($values[0]), 0.0);
    foreach ($values as $j => $value) {
        foreach ($value as $d => $element) {
            $result[$d] += $weights[$j] / $weight_sum * $element;
        }
    }
    return $result;
}

// Returns the flat result for `$operands`: the query, key, value and mask as nested arrays of `$rank` axes
function compute_reference_attention($operands, $rank, $causal, $scale)
{
    [$query, $keys, $values, $mask] = $operands;
    $parts = [];
    for ($i = 0; $rank > 2 && $i < max(array_map('count', $operands)); $i++) {
        $entries = array_map(fn ($operand) => get_broadcast_entry($operand, $i), $operands);
        $parts[] = compute_reference_attention($entries, $rank - 1, $causal, $scale);
    }
    foreach ($rank === 2 ? $query : [] as $i => $row) {
        $visible_keys = array_slice($keys, 0, $causal ? $i + 1 : null);
        $visible_values = array_slice($values, 0, count($visible_keys));
        $parts[] = compute_reference_row($row, $visible_keys, $visible_values, get_broadcast_entry($mask, $i), $scale);
    }
    return array_merge(...$parts);
}

// Prints the first element of the result that differs from the reference
function check_attention($query, $key, $value, $mask = null, $causal = false, $scale = null)
{
    $result = DeviceArray::attention($query, $key, $value, $mask, $causal, $scale);
    $rank = count($result->shape);
    $operands = [];
    foreach ([$query, $key, $value, $mask ?? DeviceArray::from([true], 'bool')] as $operand) {
        $operands[] = $operand->reshape(array_pad($operand->shape, -$rank, 1))->toArray();
    }
    $scale ??= array_slice($key->shape, -1)[0] ** -0.5;
    $expected = compute_reference_attention($operands, $rank, $causal, $scale);
    $actual = flatten_nested($result->toArray());
    $label = json_encode([$result->type, $query->shape, $key->shape, $value->shape, $mask?->shape, $causal]);

    foreach ($expected as $i => $element) {
        $is_correct = is_finite($element) ? abs($actual[$i] - $element) <= TOLERANCES[$result->type]
            : (is_nan($element) ? is_nan($actual[$i]) : $actual[$i] === $element);
        if (!$is_correct || count($actual) !== count($expected)) {
            echo "$label has ", var_export($actual[$i], true), " at $i, not ", var_export($element, true), "\n";
            break;
        }
    }
}

function draw_entry($list)
{
    return $list[mt_rand(0, count($list) - 1)];
}

// Replaces some sizes of `$shape` by 1, may drop its first axis, and appends `$matrix_shape`
function draw_broadcast_shape($shape, $matrix_shape = [])
{
    $sizes = array_map(fn ($size) => mt_rand(0, 3) ? $size : 1, $shape);
    return [...array_slice($sizes, mt_rand(0, 3) ? 0 : min(1, count($sizes) - 1)), ...$matrix_shape];
}

function draw_operand($shape, $type)
{
    $draw_element = fn () => mt_rand(-2 ** 23, 2 ** 23) / 2 ** 22;
    $operand = DeviceArray::from(array_map($draw_element, range(1, array_product($shape))), $type)->reshape($shape);
    return mt_rand(0, 1) ? $operand : create_random_view($operand, mt_rand(0, 1));
}

// A sparse mask has rows and blocks of keys that are fully masked
function draw_mask($shape, $type)
{
    $density = draw_entry([5, 50, 95]);
    $draw_element = fn () => mt_rand(0, 99) < $density
        ? ($type === 'bool' ? true : mt_rand(-64, 64) / 16)
        : ($type === 'bool' ? false : -INF);
    $mask = DeviceArray::from(array_map($draw_element, range(1, array_product($shape))), $type)->reshape($shape);
    return $type === 'bool' || mt_rand(0, 1) ? $mask : create_random_view($mask, false);
}

// `$sizes` has the candidates for L, S, D and Dv. Each mask type, and null, compiles a kernel.
function check_random_attention($count, $sizes, $type, $mask_types, $max_batch_rank = 2)
{
    for ($i = 0; $i < $count; $i++) {
        [$row_count, $key_count, $head_size, $value_size] = array_map('draw_entry', $sizes);
        $batch = array_map(fn () => mt_rand(1, 3), array_fill(0, mt_rand(0, $max_batch_rank), 0));
        $query = draw_operand(draw_broadcast_shape($batch, [$row_count, $head_size]), $type);
        $key = draw_operand(draw_broadcast_shape($batch, [$key_count, $head_size]), $type);
        $value = draw_operand(draw_broadcast_shape($batch, [$key_count, $value_size]), $type);
        $mask_type = $mask_types[$i % count($mask_types)];
        $score_shape = [...array_slice(DeviceArray::attention($query, $key, $value)->shape, 0, -1), $key_count];
        $mask = $mask_type ? draw_mask(draw_broadcast_shape($score_shape), $mask_type) : null;

        check_attention($query, $key, $value, $mask, mt_rand(0, 2) === 0, draw_entry([null, null, -0.125]));
    }
    echo "$count results compared\n";
}
