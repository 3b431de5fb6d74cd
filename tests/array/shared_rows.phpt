--TEST--
A shared row that is empty or sparse is not traversed again for each occurrence
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

// A traversal of every occurrence would visit 10^12 rows
for ($rows = [], $depth = 0; $depth < 4; $depth++) {
    $rows = array_fill(0, 1000, $rows);
}
$array = DeviceArray::from($rows, 'float');
print_json($array->shape);
print_json(DeviceArray::from([1], 'int')->take($rows)->shape);

$copy = $array->toArray();
$copy[0][0][0][0][] = 'separated on write';
print_json([count($copy), count($copy[999][999][999]), $copy[999][999][999][999], $copy[0][0][0][1]]);
print_json(DeviceArray::zeros([2, 1, 0, 3], 'bool'));

$rows[999][999][999][999] = [1];
print_exception(fn () => DeviceArray::from($rows, 'float'));
$row = [[], []];
print_exception(fn () => DeviceArray::from([[$row, $row], $row], 'float'));

// A traversal of every occurrence would visit 10^11 deleted slots
$sparse = range(0, 499_999);
for ($index = 0; $index < 499_998; $index++) {
    unset($sparse[$index]);
}
$rows = array_fill(0, 200_000, $sparse);
print_json(DeviceArray::from($rows, 'int')[-1]);
print_json(HostArray::from($rows, 'int2')[199_999]);
print_json(HostArray::from(array_fill(0, 200_000, ['p' => $sparse]), ['p' => 'int2'])[199_999]);
print_json(HostArray::from([$sparse, ...array_fill(0, 200_000, [7 => 1, 3 => 2])], 'int2')[200_000]);
?>
--EXPECTF--
[1000,1000,1000,1000,0]
[1000,1000,1000,1000,0]
[1000,1000,[],[]]
[[[]],[[]]]
ValueError: %s at [999][999][999][999] must be an array of 0 elements like the first, 1 given
ValueError: %s at [1][0] must be an array of 2 elements like the first, 0 given
[499998,499999]
[499998,499999]
{"p":[499998,499999]}
[1,2]
