<?php

// Neural network layers, written with plain operators and reductions. python/models.py has the peers' versions.

declare(strict_types=1);

use OpenCL\DeviceArray;

function linear(DeviceArray $x, DeviceArray $weights, DeviceArray $bias): DeviceArray
{
    return $x->matmul($weights) + $bias;
}

function softmax(DeviceArray $x): DeviceArray
{
    $exponentials = ($x - $x->max(-1, keepDims: true))->exp();

    return $exponentials / $exponentials->sum(-1, keepDims: true);
}

function layerNorm(DeviceArray $x, DeviceArray $gain, DeviceArray $bias): DeviceArray
{
    $centered = $x - $x->mean(-1, keepDims: true);
    $variance = ($centered * $centered)->mean(-1, keepDims: true);

    return $centered / ($variance + 1e-5)->sqrt() * $gain + $bias;
}

function gelu(DeviceArray $x): DeviceArray
{
    return 0.5 * $x * (1 + ($x * M_SQRT1_2)->erf());
}
