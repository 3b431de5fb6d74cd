--TEST--
put() writes in place only if no other array refers to the elements of its target
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$indices = DeviceArray::from([-1, 0], 'int');
$create_snapshots = [
    fn ($array) => clone $array,
    fn ($array) => $array->slice(0, 2),
    fn ($array) => $array + 0,
    fn ($array) => $array->take($indices),
];
foreach ($create_snapshots as $create_snapshot) {
    $array = DeviceArray::from([1, 2, 3], 'int');
    $snapshot = $create_snapshot($array);
    $array = $array->put($indices, 9);
    print_json([$array, $snapshot]);
}

$array = DeviceArray::from([1, 2, 3], 'int');
$array = $array->put($indices, $array->slice(0, 2));
print_json($array);

// The array has 4 MiB, and a copy would double the allocation
$array = DeviceArray::zeros([1024, 1024], 'int')->compute();
for ($step = 0; $step < 3; $step++) {
    $array = $array->put($indices + $step, $step + 1);
}
print_json($array->compute()->transpose()[5]->slice(0, 4));
var_dump(DeviceArray::getStatistics()['allocated_bytes'] < 8 << 20);
?>
--EXPECT--
[[9,2,9],[1,2,3]]
[[9,2,9],[1,2]]
[[9,2,9],[1,2,3]]
[[9,2,9],[3,1]]
[2,2,1]
[2,3,3,0]
bool(true)
