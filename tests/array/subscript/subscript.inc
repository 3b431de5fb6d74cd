<?php

namespace OpenCL\Tests\Subscripts;

use OpenCL\DeviceArray;

require_once __DIR__ . '/../../support.inc';
require_once __DIR__ . '/RandomSubscript.inc';

function to_nested($values, $shape)
{
    while (count($shape) > 1) {
        $values = array_chunk($values, array_pop($shape));
    }
    return $values;
}

function upload($values, $shape)
{
    return DeviceArray::from($values, 'int')->reshape($shape);
}

function create_sequence($shape, $start = 0)
{
    return upload(array_slice(range($start, $start + array_product($shape)), 0, -1), $shape);
}

// Returns the shape and the elements of an array or a number
function describe($value)
{
    return $value instanceof DeviceArray ? [$value->shape, $value->compute()->reshape(-1)->toArray()] : [[], [$value]];
}

// Applies random reads, writes and appends to an array and to a PHP list. Snapshots are compared some steps later.
function compare_with_model($seed, $shape, $step_count)
{
    mt_srand($seed);
    $array = create_sequence($shape);
    $model = range(0, array_product($shape) - 1);
    $snapshots = [];
    for ($step = 0; $step < $step_count; $step++) {
        $subscript = new RandomSubscript($shape);
        [$selected_shape, $indices] = $subscript->select();
        $offset = $subscript->toOffset();
        $values = array_map(fn ($index) => $model[$index], $indices);
        $label = "Seed $seed, step $step, [{$subscript->toPython()}]";
        $operation = mt_rand(0, 11);
        if ($operation < 4) {
            $snapshots[$label] = $operation > 0
                ? [$array[$offset], [$selected_shape, $values]]
                : [clone $array, [$shape, $model]];
        } elseif ($operation < 6) {
            $array[$offset] = $step;
            $values = array_fill(0, count($values), $step);
        } elseif ($operation < 8) {
            $array[$offset] += 1000;
            $values = array_map(fn ($value) => $value + 1000, $values);
        } elseif ($operation < 11) {
            // The source is a part of the array, which may overlap the destination
            $source_shape = count($values) <= count($model) ? $selected_shape : [];
            $count = array_product($source_shape);
            $start = mt_rand(0, count($model) - $count);
            $array[$offset] = $array->reshape(-1)->slice($start, $count)->reshape($source_shape);
            $values = array_pad(array_slice($model, $start, $count), count($values), $model[$start] ?? 0);
        } else {
            $array[] = $array[0];
            array_push($model, ...array_slice($model, 0, count($model) / $shape[0]++));
        }
        foreach ($indices as $i => $index) {
            $model[$index] = $values[$i];
        }
        if (describe($array) !== [$shape, $model]) {
            return print("$label: the array differs\n");
        }
        while (count($snapshots) > ($step + 1 < $step_count ? mt_rand(0, 3) : 0)) {
            $label = array_key_first($snapshots);
            [$snapshot, $expected] = array_shift($snapshots);
            echo describe($snapshot) === $expected ? '' : "$label: the snapshot differs\n";
            unset($snapshot);
        }
    }
    echo json_encode($shape), " compared\n";
}
