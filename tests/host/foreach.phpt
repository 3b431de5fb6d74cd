--TEST--
Iteration yields indices and current values, and nested loops are independent
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = HostArray::from([1, 2, 3], 'int');
foreach ($array as $index => $value) {
    $array[2] = 30;
    echo "$index => $value among ", implode(',', [...$array]), "\n";
}
print_json(iterator_to_array(new HostArray(0, 'int')));

$iterator = HostArray::from([[1, 2], [3, 4]], 'char2')->getIterator();
$iterator->next();
print_json([$iterator->key(), $iterator->current(), $iterator->valid()]);
$iterator->next();
print_json($iterator->valid());
$iterator->rewind();
print_json(iterator_to_array($iterator));
?>
--EXPECT--
0 => 1 among 1,2,30
1 => 2 among 1,2,30
2 => 30 among 1,2,30
[]
[1,[3,4],true]
false
[[1,2],[3,4]]
