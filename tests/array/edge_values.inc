<?php

// Compares operations on every pair of a type's edge values with the reference implementation.

namespace OpenCL\Tests\Arrays;

require_once __DIR__ . '/array.inc';

function get_device_types()
{
    return array_diff(array_keys(BITS), has_double() ? [] : ['double']);
}

function create_edge_values($type)
{
    $sign_bit = 1 << BITS[$type] - 1;
    $values = is_floating($type)
        ? [0.0, -0.0, 1.0, -1.0, 0.1, 0.5, -0.5, 1.5, 2.5, -2.5, 127.9, -128.9, 255.5, 2049.0, 65504.0, 65520.0,
            2.0 ** 31, -(2.0 ** 31) - 1, 2.0 ** 63, 2.0 ** 64, -1e30, 2.0 ** -24, 1 + 2 ** -11 + 2 ** -40,
            MAX_FINITE[$type], INF, -INF, NAN]
        : [0, 1, 2, 3, -1, -2, 7, BITS[$type] - 1, BITS[$type], 100, 2049, 2 ** 24 + 1, 2 ** 53 + 1,
            $sign_bit, ~$sign_bit, $sign_bit + 1];
    $convert = is_floating($type) ? round_to_type(...) : wrap_integer(...);
    return new ReferenceArray($type, [count($values)], array_map(fn ($value) => $convert($value, $type), $values));
}

// Calls each of `$operations` with a column and a row, first as ReferenceArrays and then as DeviceArrays
function check_edge_values($column_type, $row_type, $operations)
{
    $column = create_edge_values($column_type);
    $reference = [$column->reshape([count($column->values), 1]), create_edge_values($row_type)];
    $arrays = array_map(fn ($operand) => $operand->toDevice(), $reference);
    $expected = array_map(fn ($operation) => $operation(...$reference), $operations);
    $checked_count = 0;
    $results = array_map(fn ($operation) => $operation(...$arrays), $operations);
    foreach (read_elements_batched($results) as $name => $actual) {
        $values = get_php_values($expected[$name]->broadcast(ReferenceArray::broadcastShapes($expected)));
        $checked_count += check_elements("$name of $column_type and $row_type", $actual, $values);
    }
    return $checked_count;
}

function create_method_calls($binary, $unary = [])
{
    return array_map(fn ($method) => fn ($a, $b) => $a->$method($b), array_combine($binary, $binary))
        + array_map(fn ($method) => fn ($a) => $a->$method(), array_combine($unary, $unary));
}

function check_integer_edges()
{
    $binary = ['add', 'sub', 'mul', 'pow', 'mod', 'and', 'xor', 'shl', 'shr', 'minimum', 'maximum', 'lt'];
    $checked_count = 0;
    foreach (array_filter(array_keys(BITS), fn ($type) => !is_floating($type)) as $type) {
        $methods = create_method_calls(
            $type === 'bool' ? array_replace($binary, [1 => 'or']) : $binary,
            ['not', 'abs', 'sign'],
        );
        $methods['pow'] = fn ($a, $b) => $a->pow(is_signed($type) ? $b->maximum(0) : $b);
        $checked_count += check_edge_values($type, $type, $methods);
    }
    return $checked_count + check_edge_values('ulong', 'long', create_method_calls(ReferenceArray::COMPARISONS))
        + check_edge_values('char', 'ulong', create_method_calls(ReferenceArray::COMPARISONS));
}

function check_floating_edges()
{
    $methods = create_method_calls(
        ['add', 'sub', 'mul', 'mod', 'minimum', 'maximum', ...ReferenceArray::COMPARISONS],
        ['abs', 'sign', 'ceil', 'floor', 'rint', 'round', 'trunc', ...ReferenceArray::PREDICATES],
    );
    $types = array_filter(get_device_types(), is_floating(...));
    return array_sum(array_map(fn ($type) => check_edge_values($type, $type, $methods), $types));
}

function check_conversions()
{
    $types = array_combine(get_device_types(), get_device_types());
    $conversions = array_map(fn ($type) => fn ($a) => $a->astype($type), $types);
    return array_sum(array_map(fn ($type) => check_edge_values($type, $type, $conversions), $types));
}
