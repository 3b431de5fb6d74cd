<?php

// Layouts and types that have specialized kernels: transposed tiles, interleaved stores, striped lanes, wide vectors,
// widening sums, and concatenation by selection.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require_once __DIR__ . '/lengths.inc';

function create_typed_sample($type, $shape)
{
    $numbers = array_map(fn ($i) => crc32("$i") % 100, range(0, array_product($shape) - 1));
    return new ReferenceArray($type, $shape, $type === 'float' ? array_map('floatval', $numbers) : $numbers);
}

function check_transposes()
{
    $shapes = ['float' => [67, 37], 'uchar' => [64, 16], 'long' => [130, 5], 'short' => [2, 65, 32], 'int' => [21, 70]];
    foreach ($shapes as $type => $shape) {
        $axes = count($shape) === 2 ? [1, 0] : [0, 2, 1];
        $source = create_typed_sample($type, $shape);
        $reference = $source->transpose($axes);
        $transposed = fn () => $source->toDevice()->transpose($axes);

        check_array("$type transposed", $transposed(), $reference);
        check_array(
            "$type transposed plus contiguous",
            $transposed() + $reference->toDevice(),
            $reference->add($reference),
        );
        check_reduction("$type transposed", $transposed(), $reference, 'sum', count($shape) - 1);
    }

    // Equal rounding shows that both layouts are summed in the same order
    $fractions = DeviceArray::uniform([1100, 19], 'float', 1)->compute();
    $materialized = $fractions->transpose()->compute();
    print_json($fractions->transpose()->sum(1)->toArray() === $materialized->sum(1)->toArray());
}

// The source's contiguous axis is in every position
function check_permutations()
{
    $source = create_typed_sample('float', [17, 2, 3, 19]);
    foreach ([[3, 2, 1, 0], [1, 3, 2, 0], [2, 1, 3, 0], [3, 1, 0, 2]] as $axes) {
        $reference = $source->transpose($axes);
        $sum = $source->toDevice()->transpose($axes) + $reference->toDevice();
        check_array('permuted to ' . json_encode($axes), $sum, $reference->add($reference));
    }
}

function check_narrow_matrices()
{
    foreach (['float' => [7, 41, 3], 'uchar' => [5, 70, 2, 5]] as $type => $shape) {
        $reference = create_typed_sample($type, $shape);
        foreach (['sum', 'argmax'] as $name) {
            check_reduction("$type in narrow matrices", $reference->toDevice(), $reference, $name, 1);
        }
    }
}

function check_strided_writes()
{
    $source = create_typed_sample('int', [203, 7])->toDevice();
    foreach ([':, 2' => [2], ':, 1:3' => [1, 2], ':, ::-3' => [0, 3, 6]] as $subscript => $columns) {
        $target = DeviceArray::from(array_fill(0, 203, $filler = array_fill(0, 7, -1)), 'int');
        $target[$subscript] = $source[$subscript];
        $keep_columns = fn ($row) => array_replace($filler, array_intersect_key($row, array_flip($columns)));
        if ($target->toArray() !== array_map($keep_columns, $source->toArray())) {
            echo "The write to $subscript differs\n";
        }
    }
}

function check_short_rows($length)
{
    foreach (['uchar' => [$length, 3], 'float' => [3, 67, 4], 'long' => [64, 2]] as $type => $shape) {
        $last = count($shape) - 1;
        $reference = create_typed_sample($type, $shape);
        $row = create_typed_sample($type, [$shape[$last]]);
        $column = create_typed_sample($type, array_replace($shape, [$last => 1]));
        $planes = create_typed_sample($type, [$shape[$last], ...array_slice($shape, 0, -1)]);
        $axes = [...range(1, $last), 0];

        $reversal = [$shape[$last] - 1, $shape[$last], -1, $last];
        $build_expression = fn ($array, $row, $column) => $array->slice(...$reversal)->add($row)->sub($column);
        $actual = $build_expression($reference->toDevice(), $row->toDevice(), $column->toDevice());
        check_array("$type in short rows", $actual, $build_expression($reference, $row, $column));
        check_array("$type from planes", $planes->toDevice()->transpose($axes), $planes->transpose($axes));
    }

    $images = DeviceArray::zeros([3, 70, 3], 'int');
    $images[1] = [1, 2, 3];
    print_json($images->sum(1));
}

function check_narrow_types($length)
{
    foreach (['uchar' => [17], 'char' => [4099], 'short' => [3, 272]] as $type => $shape) {
        $array = ($reference = create_typed_sample($type, $shape))->toDevice();
        check_array("$type added", $array + $array, $reference->add($reference));
        foreach (['sum', 'max', 'argmin'] as $name) {
            check_reduction($type, $array, $reference, $name, count($shape) > 1 ? 1 : null);
        }
    }
    foreach (['ushort' => 65535, 'short' => -32768, 'bool' => true] as $type => $extreme) {
        $full = DeviceArray::full([$length, 2], $extreme, $type)->compute();
        print_json([$full->sum() / $length, $full->sum(0)[1] / $length, $full->sum(1)[-1], $full->sum(1)->type]);
    }
}

function check_interleaved_joins()
{
    $a = create_typed_sample('short', [50, 3])->toDevice();
    $b = create_typed_sample('float', [50, 3])->toDevice() + 0.5;
    [$first, $second] = [$a->astype('float')->toArray(), $b->toArray()];
    $empty = $a->slice(0, 0, axis: 1);
    $pairs = array_map(fn ($x, $y) => array_map(null, $x, $y), $first, $second);

    print_json([
        DeviceArray::stack([$a, $b], 2)->toArray() === $pairs,
        DeviceArray::stack([$a, $b], 1)->toArray() === array_map(null, $first, $second),
        DeviceArray::concatenate([$empty, $a, $empty, $b], 1)->toArray() === array_map('array_merge', $first, $second),
    ]);
}

function check_layouts($length)
{
    check_transposes();
    check_permutations();
    check_narrow_matrices();
    check_strided_writes();
    check_short_rows(min($length, 17_003));
    check_narrow_types($length);
    check_interleaved_joins();
}
