--TEST--
examples/kmeans.php matches a PHP reference, and keeps the centroid of an empty cluster
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../../examples/kmeans.php';

function compute_squared_distance($first, $second)
{
    return array_sum(array_map(fn ($a, $b) => ($a - $b) ** 2, $first, $second));
}

function assign_labels($points, $centroids)
{
    return array_map(function ($point) use ($centroids) {
        $distances = array_map(fn ($centroid) => compute_squared_distance($point, $centroid), $centroids);
        return array_search(min($distances), $distances);
    }, $points);
}

$clouds = generateClusters(300, 3, 4);
$points = $clouds->toArray();
$expected = array_slice($points, 0, 4);
for ($iteration = 0; $iteration < 3; $iteration++) {
    $labels = assign_labels($points, $expected);
    foreach ($expected as $cluster => $centroid) {
        $members = array_intersect_key($points, array_flip(array_keys($labels, $cluster)));
        foreach ($centroid as $axis => $unused) {
            $expected[$cluster][$axis] = array_sum(array_column($members, $axis)) / count($members);
        }
    }
}

[$centroids, $labels] = kmeans($clouds, 4, 3);
print_json(array_sum(array_map('compute_squared_distance', $centroids->toArray(), $expected)) < 1e-8);
print_json($labels->toArray() === assign_labels($points, $expected));

// With identical centroids, all points are assigned to the first
print_json(kmeans(OpenCL\DeviceArray::from(array_fill(0, 300, [1, 1, 1]), 'float'), 4, 1)[0]);
?>
--EXPECT--
true
true
[[1.0,1.0,1.0],[1.0,1.0,1.0],[1.0,1.0,1.0],[1.0,1.0,1.0]]
