<?php

// Reproducible device data. python/workloads.py derives equal values from the same seeds.

declare(strict_types=1);

use OpenCL\DeviceArray;

/** Returns a `uint` hash of each index below $count. */
function hashIndices(int $count, int $seed): DeviceArray
{
    $bits = (DeviceArray::arange(0, $count, 1, 'uint') + $seed) * 0x9E3779B1;
    $bits = ($bits ^ $bits >> 15) * 0x85EBCA77;
    $bits = ($bits ^ $bits >> 13) * 0xC2B2AE3D;

    return $bits ^ $bits >> 16;
}

/**
 * Returns a materialized array with values that are uniform in [$mean - $radius, $mean + $radius).
 * @param list<int> $shape
 */
function generateInput(array $shape, string $type, int $seed, float $radius = 1, float $mean = 0): DeviceArray
{
    $bits = hashIndices((int) array_product($shape), $seed * 1_000_003 % (1 << 32));
    $centered = ($bits >> 8)->astype('float') * 2 ** -23 - 1;

    return ($centered * $radius + $mean)->astype($type)->reshape($shape)->compute();
}
