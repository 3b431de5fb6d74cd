<?php

namespace OpenCL\Tests\Subscripts;

use OpenCL\DeviceArray;

require_once __DIR__ . '/subscript.inc';

// Half of the indices are equal, so that one row has more values than a work-item combines
function compare_scatter($reduce, $type, $shape, $index_count)
{
    $row_length = $shape[1] ?? 1;
    $indices = array_map(fn () => mt_rand(0, 1) * mt_rand(-$shape[0], $shape[0] - 1), range(1, $index_count));
    $values = array_map(fn () => mt_rand(-2, 2), range(1, $index_count * $row_length));
    $expected = [];
    foreach ($values as $i => $value) {
        $index = ($indices[intdiv($i, $row_length)] + $shape[0]) % $shape[0] * $row_length + $i % $row_length;
        $previous = $expected[$index] ?? 1;
        $expected[$index] = match ($reduce) {
            null => $value,
            'add' => $previous + $value,
            default => $reduce($previous, $value),
        };
    }

    $target = DeviceArray::from(array_fill(0, array_product($shape), 1), $type)->reshape($shape);
    $rows = DeviceArray::from($values, $type)->reshape([-1, ...array_slice($shape, 1)]);
    $arguments = [DeviceArray::from($indices, 'int'), $rows];
    $result = $reduce === null ? $target->put(...$arguments) : $target->scatter(...$arguments, reduce: $reduce);
    $is_equal = describe($result)[1] == $expected + array_fill(0, array_product($shape), 1);
    echo $reduce ?? 'put', " $type ", json_encode($shape), ': ', $is_equal ? 'ok' : 'differs', "\n";
}

function compare_scatters()
{
    mt_srand(1);
    compare_scatter('add', 'int', [50], 2500);
    compare_scatter('add', 'int', [50], 1);
    compare_scatter('min', 'int', [3000, 2], 1500);
    compare_scatter('max', 'int', [9], 20);
    compare_scatter('add', 'float', [50], 2500);
    compare_scatter('add', 'half', [9, 3], 100);
    compare_scatter('min', 'float', [9, 35], 70);
    compare_scatter('add', 'long', [256, 2], 2500);
    compare_scatter('max', 'char', [70000], 200);
    compare_scatter(null, 'char', [300000], 200);
}
