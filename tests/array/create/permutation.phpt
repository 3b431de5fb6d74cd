--TEST--
permutation() has each index once, repeats for a seed, and gives each order equally often
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$order = DeviceArray::permutation(5000, 1)->toArray();
$sorted = $order;
sort($sorted);
print_json([$sorted === range(0, 4999), $order === $sorted]);
print_json([$order === DeviceArray::permutation(5000, 1)->toArray(), $order === DeviceArray::permutation(5000)->toArray()]);
print_json([DeviceArray::permutation(0), DeviceArray::permutation(1), DeviceArray::permutation(1)->type]);
print_json(DeviceArray::permutation(20, 3));

$counts = array_count_values(array_map(fn ($seed) => json_encode(DeviceArray::permutation(3, $seed)), range(1, 600)));
print_json([count($counts), min($counts) > 65, max($counts) < 135]);

// Neighbors are independent: half of the steps ascend, and the differences of pairs are uniform
$order = DeviceArray::permutation(40001, 2)->toArray();
$steps = array_map(fn ($first, $second) => $second - $first, array_slice($order, 0, -1), array_slice($order, 1));
$residues = array_count_values(array_map(fn ($step) => $step & 15, $steps));
print_json([abs(count(array_filter($steps, fn ($step) => $step > 0)) - 20000) < 250, min($residues) > 2300, max($residues) < 2700]);
?>
--EXPECT--
[true,false]
[true,false]
[[],[0],"long"]
[4,2,6,0,5,13,11,19,16,17,8,12,15,1,9,18,10,7,3,14]
[6,true,true]
[true,true,true]
