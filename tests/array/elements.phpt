--TEST--
Reading, writing and iterating by index
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$m = DeviceArray::from([[1, 2, 3], [4, 5, 6]], 'int');

print_json([$m[1], $m[-2][2], $m[[1, -1]], $m[['1', 1.0]], $m[[0]], $m[[]], $m->offsetGet([0, 0])]);
print_json([count($m), count($m[0]), $m->count()]);
[[$first], $second] = $m;
print_json([$first, $second]);
print_json([isset($m[1]), isset($m[2]), isset($m[[1, 2]]), isset($m[[1, 2, 0]]), isset($m['x']), isset($m[0][2])]);
print_json([$m[[5, 0]] ?? 'none', $m[0][7] ?? 'none', $m->offsetExists(-2), empty($m[[0, 0]]), empty(($m * 0)[[0, 0]])]);

echo "Writes\n";
$m[[0, 1]] = '20';
$m[1] = 0;
print_json($m);
$m[1] = [7, 8, 9];
$m[[1, -1]] += 1;
$m[0] *= 2;
print_json($m);
$m[0] = $m[1]->slice(-1, step: -1);
$m->offsetSet([1, 0], DeviceArray::full([], 5, 'uchar'));
print_json($m);
$m[[]] = [[1], [2]];
print_json($m);

echo "A value that reads its target sees the old elements\n";
$v = DeviceArray::from(range(1, 100), 'int');
$v[[]] = $v->slice(-1, step: -1);
print_json($v->toArray() === range(100, 1));

echo "A write to a lazy array\n";
$lazy = DeviceArray::zeros([2, 2], 'int');
$lazy[[1, 0]] = 3;
print_json($lazy);

echo "foreach\n";
foreach ($m as $i => $row) {
    $m[1] = 9;
    print_json([$i, $row]);
}
$long = DeviceArray::from(range(0, 40000), 'int');
print_json(iterator_to_array($long) === range(0, 40000));
print_json([...$m->slice(2), ...$m[1]]);
$iterator = $m[1]->getIterator();
print_json([iterator_count($iterator), $iterator->current(), iterator_count($iterator)]);
?>
--EXPECT--
[[4,5,6],3,6,5,[1,2,3],[[1,2,3],[4,5,6]],1]
[2,3,2]
[1,[4,5,6]]
[true,false,true,false,false,true]
["none","none",true,false,true]
Writes
[[1,20,3],[0,0,0]]
[[2,40,6],[7,8,10]]
[[10,8,7],[5,8,10]]
[[1,1,1],[2,2,2]]
A value that reads its target sees the old elements
true
A write to a lazy array
[[0,0],[3,0]]
foreach
[0,[1,1,1]]
[1,[2,2,2]]
true
[9,9,9]
[3,null,3]
