<?php

// Shared functions of the scan, sort, indexing and histogram tests: seeded input data, and comparison with reference
// results.

use OpenCL\DeviceArray;

require __DIR__ . '/../drivers/drivers.inc';

const INTEGER_BITS = [
    'bool' => 1, 'char' => 8, 'uchar' => 8, 'short' => 16, 'ushort' => 16,
    'int' => 32, 'uint' => 32, 'long' => 64, 'ulong' => 64,
];

// Call before any OpenCL function. Oclgrind reports each data race and out-of-bounds access on stderr.
function select_oclgrind($group_size)
{
    putenv('PHP_OPENCL_DEVICE=Oclgrind');
    putenv('OCLGRIND_DATA_RACES=1');
    putenv("OCLGRIND_MAX_WGSIZE=$group_size");
    add_oclgrind();
    echo 'Groups of ', get_group_size(), is_oclgrind_device() ? " on Oclgrind\n" : "\n";
}

function is_full_run()
{
    return getenv('OPENCL_ORDER') === 'full';
}

function is_oclgrind_device()
{
    return str_contains(get_device_info('name'), 'Oclgrind');
}

// Each type compiles its own kernels, so only `$default_types` are tested unless OPENCL_ORDER=full
function get_tested_types(...$default_types)
{
    $types = is_full_run() ? [...array_keys(INTEGER_BITS), 'half', 'float', 'double'] : $default_types;
    return get_device_info('double_fp_config') ? $types : array_diff($types, ['double']);
}

// Draws from the full range of `$type`, or with `$has_many_ties` from a few special values
function draw_value($type, $has_many_ties = false)
{
    if (!isset(INTEGER_BITS[$type])) {
        $special = [NAN, -NAN, INF, -INF, 0.0, -0.0, 1.0, -1.0, 6e-8];
        $ordinary = mt_rand(-2 ** 52, 2 ** 52) / 2 ** mt_rand(37, 60);
        return $has_many_ties || mt_rand(0, 19) === 0 ? $special[mt_rand(0, 8)] : $ordinary;
    }
    $bits = $has_many_ties ? [0, 1, -1, PHP_INT_MIN, PHP_INT_MAX][mt_rand(0, 4)] : mt_rand(PHP_INT_MIN, PHP_INT_MAX);
    $bits >>= 64 - INTEGER_BITS[$type];
    return match (true) {
        $type === 'bool' => $bits !== 0,
        $type === 'ulong' => sprintf('%u', $bits),
        $type[0] === 'u' => $bits & (1 << INTEGER_BITS[$type]) - 1,
        default => $bits,
    };
}

function generate_array($shape, $type, $generate_element)
{
    $values = [];
    for ($remaining = array_product($shape); $remaining > 0; $remaining--) {
        $values[] = $generate_element();
    }
    return DeviceArray::from($values, $type)->reshape($shape);
}

function flatten_array($array)
{
    return $array->reshape(array_product($array->shape))->toArray();
}

// Returns the one-dimensional slices of `$array` along `$axis`, as PHP lists
function split_along_axis($array, $axis)
{
    $values = flatten_array($array);
    $axis = $axis < 0 ? $axis + count($array->shape) : $axis;
    $length = $array->shape[$axis];
    $inner = array_product(array_slice($array->shape, $axis + 1));
    $rows = [];
    foreach ($values as $i => $value) {
        $rows[intdiv($i, $inner * $length) * $inner + $i % $inner][] = $value;
    }
    return $rows;
}

// Prints the first mismatch. Distinguishes -0.0 from 0.0, and treats all NaNs as equal.
function assert_same($label, $expected, $actual)
{
    [$expected, $actual] = [serialize($expected), serialize($actual)];
    if ($expected !== $actual) {
        $offset = max(strspn($expected ^ $actual, "\0") - 30, 0);
        echo "$label: expected ", substr($expected, $offset, 90), ' but got ', substr($actual, $offset, 90), "\n";
    }
}

function count_scalars($values)
{
    return is_array($values[0] ?? null) ? array_sum(array_map(count_scalars(...), $values)) : count($values);
}

// Compares two nested lists, which must have `$value_count` scalars, so that two truncated results cannot pass
function assert_same_values($label, $expected, $actual, $value_count)
{
    $GLOBALS['comparison_count'] = ($GLOBALS['comparison_count'] ?? 0) + 1;
    assert_same($label, $expected, $actual);
    assert_same("value count of $label", $value_count, count_scalars($actual));
}

// Asserts the number of assert_same_values() calls since the previous call of this function
function assert_comparison_count($operation, $expected_count)
{
    assert_same("comparison count of $operation", $expected_count, $GLOBALS['comparison_count'] ?? 0);
    $GLOBALS['comparison_count'] = 0;
    echo "$operation compared\n";
}

function format_label($array, $operation)
{
    return "$operation of $array->type " . json_encode($array->shape);
}

function compute_reference_argsort($row, $descending)
{
    $nans = array_filter($row, fn ($value) => is_float($value) && is_nan($value));
    $numbers = array_diff_key($row, $nans);
    // A ulong above PHP_INT_MAX is a string
    $has_strings = array_filter($numbers, 'is_string') !== [];
    $keys = $has_strings ? array_map(fn ($value) => sprintf('x%020s', $value), $numbers) : $numbers;
    $descending ? arsort($keys) : asort($keys);
    return [...array_keys($keys), ...array_keys($nans)];
}

function select_elements($row, $indices)
{
    return array_map(fn ($index) => $row[$index], $indices);
}

// Returns the work-group size of the extension's kernels, which is 1 on a CPU
function get_group_size()
{
    $is_cpu = (get_device_info('type') & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU)) === CL_DEVICE_TYPE_CPU;
    return $is_cpu ? 1 : min(256, get_device_info('max_work_group_size'));
}

function get_boundary_shapes($length)
{
    return [[$length - 1], [$length], [$length + 1]];
}
