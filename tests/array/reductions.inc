<?php

// Compares DeviceArray's reductions with the reference implementation.

namespace OpenCL\Tests\Arrays;

require_once __DIR__ . '/array.inc';

const REDUCTIONS = ['sum', 'prod', 'mean', 'var', 'std', 'norm', 'min', 'max', 'argmin', 'argmax', 'any', 'all'];

function get_reduction_type($method, $type)
{
    return match ($method) {
        'sum', 'prod' => is_floating($type) ? $type : (is_signed($type) || $type === 'bool' ? 'long' : 'ulong'),
        'mean', 'var', 'std', 'norm' => ReferenceArray::getFloatingType($type),
        'min', 'max' => $type,
        'argmin', 'argmax' => 'long',
        'any', 'all' => 'bool',
    };
}

function find_extremum_index($values, $type, $direction)
{
    $best_index = 0;
    foreach ($values as $i => $value) {
        if (is_nan($value)) {
            return $i;
        }
        $best_index = compare_integers($value, $type, $values[$best_index], $type) === $direction ? $i : $best_index;
    }
    return $best_index;
}

// Neumaier summation: accumulates the rounding error of each addition
function sum_compensated($values)
{
    $sum = $compensation = 0.0;
    foreach ($values as $value) {
        $next = $sum + $value;
        $compensation += abs($sum) >= abs($value) ? $sum - $next + $value : $value - $next + $sum;
        $sum = $next;
    }
    return is_finite($sum) ? $sum + $compensation : $sum;
}

// Returns the result and the scale of its error bound. The scale is INF if overflow depends on the order of evaluation.
function reduce_floating($method, $values, $type)
{
    $mean = fdiv(sum_compensated($values), count($values));
    $finite = array_filter($values, fn ($value) => is_finite($value) && $value != 0);
    $magnitudes = array_map(fn ($value) => abs(log(abs($value), 2)), $finite);
    $sum_squares = fn ($center) => sum_compensated(array_map(fn ($value) => ($value - $center) ** 2, $values));
    $absolute_sum = array_sum(array_map('abs', $finite));
    [$value, $scale] = match ($method) {
        'sum' => [sum_compensated($values), $absolute_sum],
        'mean' => [$mean, $absolute_sum / max(count($values), 1)],
        'prod' => [$product = (float) array_product($values), abs($product) * count($values)],
        'norm' => [$norm = sqrt($sum_squares(0)), $norm],
        'var' => [fdiv($sum_squares($mean), count($values)), fdiv($sum_squares(0), count($values))],
        'std' => [sqrt(fdiv($sum_squares($mean), count($values))), sqrt(fdiv($sum_squares(0), count($values)))],
    };
    $max_exponent = match ($method) {
        'sum', 'mean' => log(max($absolute_sum, 1), 2),
        'prod' => array_sum($magnitudes),
        default => 2 * max([0, ...$magnitudes]) + log(count($values) + 4, 2) + 2,
    };
    return [$value, $max_exponent > ($type === 'double' ? 1000 : 120) ? INF : (is_finite($scale) ? $scale : 0)];
}

function is_correct_reduction($actual, $method, $values, $type)
{
    $result_type = get_reduction_type($method, $type);
    if (in_array($method, ['min', 'max', 'argmin', 'argmax'])) {
        $index = find_extremum_index($values, $type, str_ends_with($method, 'min') ? -1 : 1);
        $expected = to_php($method[0] === 'a' ? $index : $values[$index], $result_type);
        return $actual === $expected || is_same($actual, $expected);
    }
    if ($result_type === 'bool') {
        $true_count = count(array_filter($values, fn ($value) => $value != 0));
        return $actual === ($method === 'any' ? $true_count > 0 : $true_count === count($values));
    }
    if (!is_floating($result_type)) {
        $combine = $method === 'sum' ? add_int64(...) : multiply_int64(...);
        $total = array_reduce($values, $combine, (int) ($method === 'prod'));
        return $actual === to_php($total, $result_type);
    }
    $numbers = array_map(fn ($value) => convert_value($value, $type, 'double'), $values);
    [$expected, $scale] = reduce_floating($method, $numbers, $result_type);
    // A half reduction accumulates in float, and rounds once at the end
    $error = 16 * min(EPSILON[$result_type], EPSILON['float']) * $scale;
    return $scale === INF || is_same($actual, $expected)
        || ($actual >= round_to_type($expected - $error, $result_type)
            && $actual <= round_to_type($expected + $error, $result_type));
}

// Prints the first mismatch, and returns the number of results compared
function check_reduction($label, $array, ReferenceArray $reference, $method, $axis)
{
    $label = "$label: $method(" . json_encode($axis) . ") of $reference->type " . json_encode($reference->shape);
    $rows = $reference->splitAlongAxis($axis);
    $shape = $reference->shape;
    array_walk($shape, fn (&$length, $i) => $length = $axis === null || $axis === $i ? 1 : $length);
    try {
        $result = $array->$method($axis, true);
    } catch (\ValueError $error) {
        $is_empty = ($axis === null ? count($reference->values) : $reference->shape[$axis]) === 0;
        return $is_empty && preg_match('/min|max/', $method) ? 0 : throw $error;
    }
    if ([$result->type, $result->shape] !== [get_reduction_type($method, $reference->type), $shape]) {
        echo "$label is $result->type ", json_encode($result->shape), "\n";
        return 0;
    }
    $results = read_elements($result);
    foreach ($results as $i => $actual) {
        if (!is_correct_reduction($actual, $method, $rows[$i], $reference->type)) {
            echo "$label gave ", var_export($actual, true), " at $i\n";
            break;
        }
    }
    return count($results);
}
