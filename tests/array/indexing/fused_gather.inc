<?php

// Compares gathers that fuse with their source, indices and consumer against the same steps computed one by one.

use OpenCL\DeviceArray;

require __DIR__ . '/indexing.inc';

function compute_unfused_take($source, $indices, $axis)
{
    return DeviceArray::from(compute_reference_take($source->toArray(), $indices->toArray(), $axis), $source->type);
}

function compare_fused_gathers($row_lengths)
{
    mt_srand(15);
    $bias = fn ($x) => DeviceArray::arange(0, $x->shape[count($x->shape) - 1], 1, 'int');
    $identity = fn ($x) => $x;
    $increment = fn ($x) => $x + 1;
    // The source, the indices and the consumer, as functions of stored arrays, and the axis
    $cases = [
        'element-wise' => [$identity, $identity, $increment, 0],
        'last axis' => [$identity, fn ($i) => $i % 3, $increment, 1],
        'lazy source' => [fn ($x) => $x * $x - $bias($x), fn ($i) => $i[0]->slice(0, 3), $identity, 0],
        'reversed view' => [fn ($x) => $x->slice(-1, null, -1), $identity, $increment, 0],
        'transposed product' => [fn ($x) => ($x * 2)->transpose(), fn ($i) => $i[0]->slice(0, 2) % 3, $identity, 0],
        'row kernel' => [$identity, $identity, fn ($x) => $x - $x->max(-1, keepDims: true), 0],
        'column sum' => [$identity, $identity, fn ($x) => $x->sum(1), 0],
        'sliced result' => [$identity, $identity, fn ($x) => ($x + 1)[1]->slice(2), 0],
        'transposed result' => [$identity, $identity, fn ($x) => $x->transpose() + 1, 0],
        'scan' => [$identity, $identity, fn ($x) => $x->cumsum(-1), 0],
    ];
    foreach ($row_lengths as $length) {
        $array = generate_array([7, $length], 'int', fn () => mt_rand(-99, 99));
        // Lanes past the end of the indices load values that are out of range
        $padded = DeviceArray::from([...array_map(fn () => mt_rand(-7, 6), range(1, 18)), ...range(1000, 1016)], 'int');
        $stored_indices = $padded->slice(0, 18)->reshape([2, 9]);
        foreach ($cases as $name => [$create_source, $create_indices, $consume, $axis]) {
            $gathered = compute_unfused_take($create_source($array), $create_indices($stored_indices), $axis);
            $expected = $consume($gathered)->toArray();
            $actual = $consume($create_source($array)->take($create_indices($stored_indices), $axis));
            assert_same_values("$name of length $length", $expected, $actual->toArray(), array_product($actual->shape));
        }
    }

    $matrix = generate_array([37, 21], 'float', fn () => mt_rand(-9, 9));
    $weights = generate_array([21, 21], 'float', fn () => mt_rand(-9, 9));
    $indices = generate_array([37], 'char', fn () => mt_rand(-37, 36));
    $expected = ($matrix->matmul($weights) + compute_unfused_take($matrix, $indices, 0))->toArray();
    $actual = ($matrix->matmul($weights) + $matrix->take($indices))->toArray();
    assert_same_values('epilogue', $expected, $actual, 37 * 21);

    // The pool gives PHP indices the buffer of these values, which then follow their end
    DeviceArray::from(array_fill(0, 32, 1 << 28), 'long');
    $actual = (DeviceArray::from([5, 6, 7], 'int')->take([2, -3, 1]) + 1)->toArray();
    assert_same_values('stale lanes', [8, 6, 7], $actual, 3);

    $rows = DeviceArray::arange(0, 2 ** 40, 1, 'long')->reshape([-1, 4]);
    $actual = ($rows + $rows[0])->take([2 ** 37, -1])->toArray();
    $expected = [range(2 ** 39, 2 ** 39 + 6, 2), range(2 ** 40 - 4, 2 ** 40 + 2, 2)];
    assert_same_values('huge range', $expected, $actual, 8);

    $invalid = DeviceArray::from([0, 1, 2 ** 31 - 1, 2], 'int');
    foreach ([$array, DeviceArray::from(range(1, 7), 'int')] as $source) {
        print_exception(fn () => ($source->take($invalid) + 1)->toArray());
    }
    assert_comparison_count('fused gathers', count($row_lengths) * count($cases) + 3);
}
