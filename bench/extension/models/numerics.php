<?php

// Numerical workloads, written with plain operators and reductions. python/models.py has the peers' versions.

declare(strict_types=1);

use OpenCL\DeviceArray;

function evaluateExpression(DeviceArray $a, DeviceArray $b, DeviceArray $c): DeviceArray
{
    return ($a * $a + $b * $b)->sqrt() * 0.5 + $c;
}

function standardizeColumns(DeviceArray $x): DeviceArray
{
    return ($x - $x->mean(0)) / $x->std(0);
}

/** Averages each interior element with its four neighbors, ten times. Each step removes the border. */
function applyStencil(DeviceArray $grid): DeviceArray
{
    for ($step = 0; $step < 10; $step++) {
        $shift = static fn (int $row, int $column): DeviceArray
            => $grid->slice($row, $grid->shape[0] - 2)->slice($column, $grid->shape[1] - 2, axis: 1);
        $grid = ($shift(1, 1) + $shift(0, 1) + $shift(2, 1) + $shift(1, 0) + $shift(1, 2)) * 0.2;
    }
    return $grid;
}

/** Returns the squared distances from each query to its ten nearest points, after computing their indices too. */
function findNearestNeighbors(DeviceArray $points, DeviceArray $queries): DeviceArray
{
    $scores = ($points * $points)->sum(1) - 2 * $queries->matmul($points->transpose());
    [$nearest, $indices] = $scores->topK(10, largest: false);
    $indices->compute();

    return $nearest + ($queries * $queries)->sum(1, keepDims: true);
}
