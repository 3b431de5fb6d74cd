--TEST--
attention() handles masked rows, non-finite values, large scores, empty axes and mixed types as PyTorch's math does
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/attention.inc';

function print_attention($label, ...$arguments)
{
    $convert = fn ($argument) => is_array($argument) ? DeviceArray::from($argument, 'float') : $argument;
    $result = DeviceArray::attention(...array_map($convert, $arguments));
    $elements = $result->reshape(-1)->toArray();
    echo "$label: $result->type ", json_encode($result->shape);
    echo implode('', array_map(fn ($element) => ' ' . format_numbers(round($element, 4)), $elements)), "\n";
}

function create_zeros(...$shape)
{
    return DeviceArray::zeros($shape, 'float');
}

[$query, $key, $value] = [[[1], [1]], [[0], [0], [0]], [[1, 10], [2, 20], [6, 60]]];
print_attention('masked row', $query, $key, $value, DeviceArray::from([[false], [true]], 'bool'));
print_attention('additive mask', $query, $key, $value, [[-INF, -INF, -INF], [0, 0, -INF]]);
print_attention('lowest float', $query, $key, $value, [[-3.4e38, -3.4e38, -3.4e38], [-3.4e38, 0, -3.4e38]]);
print_attention('causal', $query, $key, $value, causal: true);
print_attention('causal with a mask', $query, $key, $value, [-INF, 0, 0], true);
print_attention('causal with one key', $query, [[5]], [[7]], causal: true);
print_attention('large scores', [[1e4], [-1e4]], [[1e4], [2e4], [3e4]], $value);
print_attention('NaN query', [[NAN], [1]], $key, $value);
print_attention('infinite key', [[1], [-1]], [[INF], [0], [0]], $value);
print_attention('masked NaN key', $query, [[NAN], [0], [0]], $value, [-INF, 0, 0]);
print_attention('infinite value', $query, $key, [[INF, 1], [1, 1], [1, 1]], [[0, 0, 0], [-INF, 0, 0]]);
print_attention('no rows', create_zeros(0, 1), $key, $value);
print_attention('no keys', $query, create_zeros(0, 1), create_zeros(0, 2));
print_attention('empty head', create_zeros(2, 0), create_zeros(3, 0), $value);
print_attention('no value columns', $query, $key, create_zeros(3, 0));
print_attention('empty batch', create_zeros(0, 2, 1), $key, $value);
print_attention('eight axes', create_zeros(2, 1, 1, 1, 1, 1, 1, 1), $key, $value);
print_attention('mixed types', DeviceArray::from($query, 'half'), DeviceArray::from($key, 'char'), $value);

// A non-finite score in one block or partition of the keys survives the others
mt_srand(1);
foreach ([[1, NAN], [20, NAN], [1, INF], [20, INF]] as [$row_count, $element]) {
    $biases = array_replace(array_fill(0, 700, -INF), [300 => $element, 650 => 0]);
    $operands = array_map(fn ($length) => draw_operand([$length, 2], 'float'), [$row_count, 700, 700]);
    check_attention(...$operands, mask: DeviceArray::from($biases, 'float'));
}
?>
--EXPECT--
masked row: float [2,2] 0 0 3 30
additive mask: float [2,2] 0 0 1.5 15
lowest float: float [2,2] 3 30 2 20
causal: float [2,2] 1 10 1.5 15
causal with a mask: float [2,2] 0 0 2 20
causal with one key: float [2,1] 7 7
large scores: float [2,2] 6 60 1 10
NaN query: float [2,2] NAN NAN 3 30
infinite key: float [2,2] NAN NAN 4 40
masked NaN key: float [2,2] NAN NAN NAN NAN
infinite value: float [2,2] INF 1 NAN 1
no rows: float [0,2]
no keys: float [2,2] 0 0 0 0
empty head: float [2,2] 3 30 3 30
no value columns: float [2,0]
empty batch: float [0,2,2]
eight axes: float [2,1,1,1,1,1,1,2] 3 30 3 30
mixed types: float [2,2] 3 30 3 30
