--TEST--
Assignment creates an alias; clones, views and results are snapshots
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$a = DeviceArray::from([[1, 2], [3, 4]], 'int');
$alias = $a;
$derived = [
    'clone' => clone $a, 'row' => $a[1], 'reshape' => $a->reshape(4), 'transpose' => $a->transpose(),
    'lazy' => $a + 1, 'same type' => $a->astype('int'), 'same queue' => $a->to($a->queue), 'host' => $a->toHost(),
];
$a[[1, 0]] = 30;
print_json([$alias, $derived]);

echo "A write to one snapshot does not affect the others\n";
foreach (array_slice($derived, 0, -1) as $name => $array) {
    $array[0] = 0;
    echo "$name: ", json_encode($array), "\n";
}
print_json($a);

echo "A lazy array and its clone are independent\n";
$first = $a + 1;
$second = clone $first;
$second[0] = 0;
print_json([$first->compute() === $first, $first, $second]);
?>
--EXPECT--
[[[1,2],[30,4]],{"clone":[[1,2],[3,4]],"row":[3,4],"reshape":[1,2,3,4],"transpose":[[1,3],[2,4]],"lazy":[[2,3],[4,5]],"same type":[[1,2],[3,4]],"same queue":[[1,2],[3,4]],"host":[1,2,3,4]}]
A write to one snapshot does not affect the others
clone: [[0,0],[3,4]]
row: [0,4]
reshape: [0,2,3,4]
transpose: [[0,0],[2,4]]
lazy: [[0,0],[4,5]]
same type: [[0,0],[3,4]]
same queue: [[0,0],[3,4]]
[[1,2],[30,4]]
A lazy array and its clone are independent
[true,[[2,3],[31,5]],[[0,0],[31,5]]]
