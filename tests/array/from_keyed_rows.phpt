--TEST--
Rows are aligned by the keys of the first row, at every depth, in from(), []= and put()
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';

$rows = json_decode('[{"x": 1, "y": 2}, {"y": 20, "x": "10"}, {"x": 3, "y": 4}]', true);
print_json(DeviceArray::from($rows, 'int'));
print_json(DeviceArray::from([['x' => true, 'y' => false], ['y' => true, 'x' => false]], 'bool'));
print_json(DeviceArray::from([
    ['a' => ['x' => 1, 'y' => 2], 'b' => ['y' => 4, 'x' => 3]],
    ['b' => ['x' => 7, 'y' => 8], 'a' => ['y' => 6, 'x' => 5]],
], 'int'));

$array = DeviceArray::zeros([1, 3, 2], 'int');
$array[0] = $rows;
print_json($array);
print_json(DeviceArray::zeros([3, 2], 'int')->put([2, 1, 0], $rows));

echo "Integer keys\n";
print_json(DeviceArray::from([[2020 => 1, 2021 => 2], [2021 => 20, 2020 => 10]], 'int'));
print_json(DeviceArray::from([[1, 2], [1 => 20, 0 => 10]], 'int'));
print_json(DeviceArray::from([array_filter([0, 1, 2]), array_filter([3, 4, 0]), [9 => 5, 7 => 6]], 'int'));

echo "Mixed keys, deleted keys and references\n";
$row = ['id' => 0, 0 => 20, 'x' => 10];
unset($row['id']);
$reference = &$row['x'];
print_json(DeviceArray::from([['x' => 1, 0 => 2], &$row], 'int'));

$first = ['x' => 1, 'y' => 2];
foreach ([['x' => 1, 'z' => 3], ['y' => 1], $first + ['größe' => 3], [1, 2], ['y' => null, 'x' => 1]] as $row) {
    print_exception(fn () => DeviceArray::from([$first, $row], 'int'));
}
print_exception(fn () => DeviceArray::from(['a' => [1, 2], 'b' => $first], 'int'));
print_exception(fn () => DeviceArray::from([[$first], [['x' => 1, 'z' => 3]]], 'int'));
?>
--EXPECTF--
[[1,2],[10,20],[3,4]]
[[true,false],[false,true]]
[[[1,2],[3,4]],[[5,6],[7,8]]]
[[[1,2],[10,20],[3,4]]]
[[3,4],[10,20],[1,2]]
Integer keys
[[1,2],[10,20]]
[[1,2],[10,20]]
[[1,2],[3,4],[5,6]]
Mixed keys, deleted keys and references
[[1,2],[10,20]]
ValueError: %s ($values) at [1] must have the keys of the first row; missing key "y"; unexpected key "z"
ValueError: %s at [1] must have the keys of the first row; missing key "x"
ValueError: %s at [1] must have the keys of the first row; unexpected key "größe"
ValueError: %s at [1] must have the keys of the first row; missing key "x"; unexpected key 0
TypeError: %s at [1]["y"] must be a number for int, null given
ValueError: %s at ["b"] must have the keys of the first row; missing key 0; unexpected key "x"
ValueError: %s at [1][0] must have the keys of the first row; missing key "y"; unexpected key "z"
