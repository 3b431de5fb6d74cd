--TEST--
A math function's result does not depend on the other lanes of its vector
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$special_values = [0, NAN, INF, 1e-30, 1000, -1e30];
$xs = [2 ** -24, 0.25, 127.9, 3];
$ys = [-1.5, 0.375, 2 ** -24, 2];

// Rows of 16 lanes. The unchecked lanes are 1 in the first row, and one special value in each other row.
$create_rows = fn ($values) => array_map(fn ($padding) => [$padding, ...$values, ...array_fill(0, 11, $padding)], [1, ...$special_values]);
foreach (has_double() ? ['float', 'double'] : ['float'] as $type) {
    [$x, $y] = [DeviceArray::from($create_rows($xs), $type), DeviceArray::from($create_rows($ys), $type)];
    $results = ['pow' => $x ** $y, 'mod' => $x % $y, 'remainder' => $x->remainder($y)];
    $results += ['sin' => $x->sin(), 'cos' => $x->cos(), 'tan' => $x->tan()];
    foreach (read_elements_batched($results) as $name => $values) {
        $checked_lanes = array_map(fn ($row) => array_slice($row, 1, 4), array_chunk($values, 16));
        $distinct_counts[$name][$type] = count(array_unique($checked_lanes, SORT_REGULAR));
    }
}
foreach ($distinct_counts as $name => $counts) {
    echo "$name: ", max($counts) === 1 ? 'one result' : json_encode($counts), "\n";
}
?>
--EXPECT--
pow: one result
mod: one result
remainder: one result
sin: one result
cos: one result
tan: one result
