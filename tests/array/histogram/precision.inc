<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

// A sequential sum of these weights in float has a relative error of 1e-3
function print_precision_of_weights()
{
    $count = 200000;
    $cases = [[3, [$count]], [4000, [$count]], [9000, [$count]], [3, [$count, 2]], [5000, [$count, 2]]];
    foreach ($cases as [$bin_count, $shape]) {
        $labels = DeviceArray::arange(0, $count, 1, 'int')->minimum(2);
        $sums = $labels->bincount(DeviceArray::full($shape, 0.1, 'float'), $bin_count);
        $error = ($sums->slice(2, 1) / (0.1 * ($count - 2)) - 1)->abs()->max();
        echo $sums->type, ' ', json_encode($sums->shape), ' ', $error < 2e-5 ? 'is precise' : "has error $error", "\n";
    }
}
