<?php

// Compares products of any operand types and layouts with sums in PHP.

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require_once __DIR__ . '/../../support.inc';

// Together, these give each operand both layouts in local memory
const TRANSPOSITIONS = [[false, false], [true, true]];

const INTEGER_RANGES = ['char' => [-128, 127], 'uchar' => [0, 255]];

// The rounding error of a result, and of a sum relative to the sum of its terms' magnitudes
const PRODUCT_TOLERANCES = [
    'half' => [2 ** -11, 1e-5],
    'bfloat16' => [2 ** -8, 1e-5],
    'float' => [0, 6e-7],
    'double' => [0, 1e-15],
    'long' => [0, 0],
    'ulong' => [0, 0],
];

// Returns rows of values that `$type` holds exactly. `$draw` takes the row and the column.
function draw_rows($row_count, $length, $type, $draw = null)
{
    $draw ??= fn () => isset(INTEGER_RANGES[$type]) ? mt_rand(...INTEGER_RANGES[$type]) : mt_rand() / 2 ** 30 - 1;
    $values = new HostArray($row_count * $length, $type);
    for ($i = 0; $i < count($values); $i++) {
        $values[$i] = $draw(intdiv($i, $length), $i % $length);
    }
    return array_chunk($values->toArray(), $length);
}

function transpose_rows($rows)
{
    return array_map(fn ($column) => array_column($rows, $column), array_keys($rows[0]));
}

// Returns a view of `$rows`, surrounded by values that would change a sum. Each row starts at a multiple of 16 elements
// in an 'aligned' layout, and has gaps in a 'strided' one.
function create_view($rows, $type, $layout, $is_transposed)
{
    $rows = $is_transposed ? transpose_rows($rows) : $rows;
    // With gaps, a transposed operand would need the kernel of the other transposition
    [$offset, $step] = ['aligned' => [0, 1], 'unaligned' => [1, 1], 'strided' => [1, $is_transposed ? 1 : 2]][$layout];
    $padding = array_fill(0, (intdiv(count($rows[0]) * $step, 16) + 1) * 16, INTEGER_RANGES[$type][1] ?? NAN);
    $columns = array_map(fn ($column) => $offset + $column * $step, array_keys($rows[0]));
    $padded_rows = array_map(fn ($row) => array_replace($padding, array_combine($columns, $row)), $rows);
    $view = DeviceArray::from([...$padded_rows, $padding], $type)->slice(0, count($rows));
    $view = $view->slice($offset, count($columns), $step, 1);

    return $is_transposed ? $view->transpose() : $view;
}

// Returns the sum of the terms and of their magnitudes
function sum_products($a_row, $b_column)
{
    [$sum, $magnitude] = [0, 0];
    foreach ($a_row as $i => $value) {
        $sum += $value * $b_column[$i];
        $magnitude += abs($value * $b_column[$i]);
    }
    return [$sum, $magnitude];
}

// Returns the first wrong element among those on the last row and column and on a few diagonals, or null
function find_wrong_element($product, $a_rows, $b_columns)
{
    [$m, $n] = $product->shape;
    [$result_tolerance, $sum_tolerance] = PRODUCT_TOLERANCES[$product->type];
    $values = $product->toHost();
    $diagonal_count = intdiv(1 << 20, max($m, $n) * count($a_rows[0])) + 1;

    for ($diagonal = -2; $diagonal < min($diagonal_count, $n); $diagonal++) {
        $shift = $diagonal_count >= $n ? $diagonal : mt_rand(0, $n - 1);
        for ($i = 0; $i < max($m, $n); $i++) {
            [$row, $column] = [-2 => [$m - 1, $i % $n], -1 => [$i % $m, $n - 1]][$diagonal]
                ?? [$i % $m, ($i + $shift) % $n];
            [$expected, $magnitude] = sum_products($a_rows[$row], $b_columns[$column]);
            $actual = $values[$row * $n + $column];
            $tolerance = $result_tolerance * max(abs($expected), 2 ** -14) + $sum_tolerance * $magnitude;
            $is_accurate = is_finite($expected)
                ? abs($actual - $expected) <= $tolerance
                : format_numbers($actual) === format_numbers($expected);
            if (!$is_accurate) {
                return "[$row, $column] is " . format_numbers($actual) . ', expected ' . format_numbers($expected);
            }
        }
    }
    return null;
}

// Prints nothing if the product is correct, and has the same bits in every layout. A matrix unit has a kernel for each
// pair of `$transpositions`.
function check_product_of_types($a_type, $b_type, $m, $k, $n, $transpositions = [[false, false]])
{
    [$a_rows, $b_columns] = [draw_rows($m, $k, $a_type), draw_rows($n, $k, $b_type)];
    $expected_bytes = null;

    foreach ($transpositions as [$is_a_transposed, $is_b_transposed]) {
        foreach (['aligned', mt_rand(0, 1) ? 'unaligned' : 'strided'] as $layout) {
            $a = create_view($a_rows, $a_type, $layout, $is_a_transposed);
            $product = $a->matmul(create_view($b_columns, $b_type, $layout, !$is_b_transposed)->transpose());
            $bytes = $product->toHost()->toBytes();
            $error = $expected_bytes === null ? find_wrong_element($product, $a_rows, $b_columns)
                : ($bytes === $expected_bytes ? null : 'depends on the layout');
            $expected_bytes ??= $bytes;
            $label = json_encode([$a_type, $b_type, $m, $k, $n, $layout, $is_a_transposed, $is_b_transposed]);
            echo $error === null ? '' : "$label: $error\n";
        }
    }
}

// Each case has k, and functions of a row or column and of the index along k that give the elements of the operands
function check_float_accuracy($size, $long_k)
{
    $draw_signed = fn () => mt_rand() / 2 ** 30 - 1;
    $draw_positive = fn () => mt_rand() / 2 ** 31;
    $draw_special = fn ($row, $k) => $k === $row % 70 ? [INF, -INF, NAN, 0][$row % 9] ?? 1 : $draw_signed();
    $draw_by_row = fn ($row) => $draw_signed() * 10 ** ($row % 7 * 6 - 18);
    $draw_by_k = fn ($sign) => fn ($row, $k) => $draw_signed() * 10 ** ($sign * ($k % 7 * 10 - 30));
    $cases = [
        'signed' => [200, $draw_signed, $draw_signed],
        'positive' => [$long_k, $draw_positive, $draw_positive],
        'scaled rows and columns' => [70, $draw_by_row, $draw_by_row],
        'scaled along k' => [70, $draw_by_k(1), $draw_by_k(-1)],
        'subnormal' => [70, fn () => $draw_signed() * 1e-42, fn () => $draw_signed() * 1e15],
        'not finite' => [70, $draw_special, $draw_special],
    ];

    foreach ($cases as $name => [$k, $draw_a, $draw_b]) {
        [$a_rows, $b_columns] = [draw_rows($size, $k, 'float', $draw_a), draw_rows($size, $k, 'float', $draw_b)];
        $b = DeviceArray::from(transpose_rows($b_columns), 'float');
        $product = DeviceArray::from($a_rows, 'float')->matmul($b);
        echo "$name: ", find_wrong_element($product, $a_rows, $b_columns) ?? 'accurate', "\n";
    }

    $a = DeviceArray::from(draw_rows($size, $size, 'float'), 'float');
    $identity = DeviceArray::from(draw_rows($size, $size, 'float', fn ($row, $k) => (int) ($row === $k)), 'float');
    $is_exact = [$a->matmul($identity)->toArray(), $identity->matmul($a)->toArray()] === [$a->toArray(), $a->toArray()];
    echo 'identity: ', $is_exact ? 'exact' : 'rounded', "\n";
}
