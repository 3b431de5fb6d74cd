--TEST--
A clone of an array or of a view has its own memory
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = HostArray::from([['id' => 1], ['id' => 2], ['id' => 3]], ['id' => 'int']);
$copy = clone $array;
$view_copy = clone $array->subarray(1, 1);
$array->fill(['id' => 0]);
$copy[0] = ['id' => 9];
print_json($array);
unset($array);
print_json($copy);
print_json([$view_copy->type, $view_copy->byteSize, $view_copy]);
?>
--EXPECT--
[{"id":0},{"id":0},{"id":0}]
[{"id":9},{"id":2},{"id":3}]
[{"id":"int"},4,[{"id":2}]]
