<?php

/**
 * Groups points into clusters by Lloyd's algorithm: each point is assigned to its nearest center, and each center
 * moves to the mean of its points.
 *
 * Usage: php kmeans.php [POINTS [DIMENSIONS [CLUSTERS [STEPS]]]]
 */

declare(strict_types=1);

use OpenCL\DeviceArray;

/** Returns $count points in Gaussian clusters. The seeds are fixed, so every run has the same points. */
function generateClusters(int $count, int $dimensions, int $clusters): DeviceArray
{
    $trueCenters = 3 * DeviceArray::normal([$clusters, $dimensions], 'float', seed: 1);
    $trueLabels = DeviceArray::uniform($count, 'uint', seed: 2) % $clusters;
    $noise = DeviceArray::normal([$count, $dimensions], 'float', seed: 3);
    return ($trueCenters[$trueLabels] + $noise)->compute();
}

/** A squared distance is |p|² - 2 p·c + |c|², whose first term is the same for every center. */
function findNearestCenters(DeviceArray $points, DeviceArray $centers): DeviceArray
{
    return (($centers ** 2)->sum(1) - 2 * $points->matmul($centers->transpose()))->argmin(1);
}

/**
 * Starts with the first points as centers.
 *
 * @return array{DeviceArray, DeviceArray} the centers, and the index of each point's nearest center
 */
function kmeans(DeviceArray $points, int $clusters, int $steps): array
{
    $centers = $points->slice(0, $clusters);
    for ($step = 0; $step < $steps; $step++) {
        $labels = findNearestCenters($points, $centers);
        $sizes = $labels->bincount(minLength: $clusters)->reshape([-1, 1]);
        // The center of an empty cluster is unchanged
        $centers = $sizes->gt(0)->where($labels->bincount($points, $clusters) / $sizes, $centers)->compute();
    }
    return [$centers, findNearestCenters($points, $centers)];
}

if (realpath($_SERVER['SCRIPT_FILENAME']) === __FILE__) {
    $clusters = max(1, (int) ($argv[3] ?? 16));
    $points = generateClusters(max($clusters, (int) ($argv[1] ?? 100_000)), max(1, (int) ($argv[2] ?? 32)), $clusters);
    [$centers, $labels] = kmeans($points, $clusters, (int) ($argv[4] ?? 20));

    printf("Points in each cluster: %s\n", json_encode($labels->bincount(minLength: $clusters)));
    printf("Mean distance to the centre: %.3f\n", ($points - $centers[$labels])->norm(1)->mean());
}
