--TEST--
reshape(), transpose() and slice() of materialized and lazy arrays
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$a = DeviceArray::from([[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], 'int');

print_json($a->reshape([2, -1]));
print_json($a->reshape(-1)->shape);
print_json($a->slice(1, 1)->slice(2, 1, axis: 1)->reshape([]));
print_json($a->transpose());
print_json($a->transpose()->reshape([2, 6]));
print_json($a->reshape([2, 3, 2])->transpose([-1, 0, '1']));

echo "Slices\n";
print_json($a->slice(1));
print_json($a->slice(-2, 1));
print_json($a->slice(1, step: 2, axis: -1));
print_json($a->slice(-1, step: -1));
print_json($a[0]->slice(2, step: -1));
print_json($a[0]->slice(1, step: PHP_INT_MAX));
print_json($a[0]->slice(1, step: PHP_INT_MIN));
print_json($a->slice(0, 2, axis: 1)->reshape(6));

echo "Of a broadcast expression\n";
$sum = $a[0] + $a->slice(0, 1, axis: 1) * 10;
print_json($sum->transpose()->slice(1, 2));
print_json($sum->reshape([2, 6]));

echo "Empty views\n";
$empty = $a->slice(3);
print_json([$empty->shape, $empty->transpose(), $empty->reshape([2, -1]), $empty->slice(-1, step: -1), $a->slice(0, 0, axis: 1)]);

echo "Eight axes, none of which merge\n";
$reference = new ReferenceArray('int', array_fill(0, 8, 2), range(0, 255));
echo check_array('reversed', $reference->toDevice()->transpose(), $reference->transpose(range(7, 0))), "\n";
?>
--EXPECT--
[[0,1,2,3,4,5],[6,7,8,9,10,11]]
[12]
6
[[0,4,8],[1,5,9],[2,6,10],[3,7,11]]
[[0,4,8,1,5,9],[2,6,10,3,7,11]]
[[[0,2,4],[6,8,10]],[[1,3,5],[7,9,11]]]
Slices
[[4,5,6,7],[8,9,10,11]]
[[4,5,6,7]]
[[1,3],[5,7],[9,11]]
[[8,9,10,11],[4,5,6,7],[0,1,2,3]]
[2,1,0]
[1]
[1]
[0,1,4,5,8,9]
Of a broadcast expression
[[1,41,81],[2,42,82]]
[[0,1,2,3,40,41],[42,43,80,81,82,83]]
Empty views
[[0,4],[[],[],[],[]],[[],[]],[],[[],[],[]]]
Eight axes, none of which merge
256
