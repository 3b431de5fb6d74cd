--TEST--
Appending takes amortized time, updates the properties, and leaves snapshots intact
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Subscripts;

use OpenCL\DeviceArray;

require __DIR__ . '/subscript.inc';

$a = DeviceArray::zeros([0, 2], 'int');
[$alias, $shape] = [$a, $a->shape];
$a[] = [1, 2];
$clone = clone $a;
$a[] = 3;
$clone[] = $a[-1] + 1;
$a->append($a);
$a->append([]);
$a->append([[5, 6]]);
print_json([$alias, $clone]);
print_json([$shape, $a->shape, $a->size, count($a), ((array) $a)['shape']]);

// A view that is the only owner of a larger buffer has no spare capacity once it is contiguous
foreach ([':, :512', '::2', '4:', ':4'] as $subscript) {
    $view = create_sequence([8, 1024])->compute()[$subscript];
    $expected = create_sequence([8, 1024])[$subscript]->toArray();
    $expected[] = array_fill(0, $view->shape[1], 7);
    $view[] = 7;
    echo $subscript, $view->toArray() === $expected ? " matches\n" : " differs\n";
}

// Each row takes one launch, and each growth of the buffer another
$rows = DeviceArray::zeros([0, 1024], 'int');
$row = create_sequence([1024]);
$start_count = DeviceArray::getStatistics()['launch_count'];
for ($i = 0; $i < 500; $i++) {
    $rows[] = $row + $i;
}
var_dump(DeviceArray::getStatistics()['launch_count'] - $start_count < 520, $rows[':, 7']->toArray() === range(7, 506));
?>
--EXPECT--
[[[1,2],[3,3],[1,2],[3,3],[5,6]],[[1,2],[4,4]]]
[[0,2],[5,2],10,5,[5,2]]
:, :512 matches
::2 matches
4: matches
:4 matches
bool(true)
bool(true)
