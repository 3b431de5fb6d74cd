<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require_once __DIR__ . '/../array.inc';
require_once __DIR__ . '/RandomGraph.inc';

// Prints the first mismatch of each result, and returns the number of values
function check_random_graphs($seeds, $step_count)
{
    $value_count = 0;
    foreach ($seeds as $seed) {
        $expected = (new RandomGraph($seed, isFused: false))->run($step_count);
        foreach ((new RandomGraph($seed, isFused: true))->run($step_count) as $i => $result) {
            $label = "seed $seed, result $i";
            $value_count += check_elements($label, read_elements($result), read_elements($expected[$i]));
        }
    }
    return $value_count;
}

// Returns the number of launches that computing the arrays returned by `$build` takes, including the call
function count_launches($build)
{
    $initial_count = DeviceArray::getStatistics()['launch_count'];
    $arrays = $build();
    DeviceArray::computeAll(is_array($arrays) ? $arrays : [$arrays]);
    return DeviceArray::getStatistics()['launch_count'] - $initial_count;
}

// Counts kernels whether they were compiled or loaded from the disk cache
function get_kernel_count()
{
    $statistics = DeviceArray::getStatistics();
    return $statistics['compile_count'] + $statistics['binary_cache_hit_count'];
}

function softmax($x)
{
    $exponentials = ($x - $x->max(-1, true))->exp();
    return $exponentials / $exponentials->sum(-1, true);
}

function layer_norm($x, $gain)
{
    return ($x - $x->mean(-1, true)) / ($x->var(-1, true) + 1e-5)->sqrt() * $gain + 1;
}
