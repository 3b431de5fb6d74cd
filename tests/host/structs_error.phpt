--TEST--
A struct's values must have exactly its fields
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$type = ['id' => 'uchar', 'box' => ['sides' => 'int[2]']];
$valid = ['id' => 1, 'box' => ['sides' => [2, 3]]];
print_exception(fn () => HostArray::from([$valid, ['id' => 1]], $type));
print_exception(fn () => HostArray::from([array_values($valid)], $type));
print_exception(fn () => HostArray::from([$valid + ['extra' => 1]], $type));
print_exception(fn () => HostArray::from([(object) $valid], $type));
print_exception(fn () => HostArray::from([['id' => 1, 'box' => ['sides' => [2]]]], $type));

$array = HostArray::from([$valid], $type);
print_exception(fn () => $array[0] = ['id' => 9, 'box' => ['sides' => [9, null]]]);
print_json($array[0] === $valid);
?>
--EXPECT--
ValueError: OpenCL\HostArray::from(): Argument #1 ($values) at [1] must have the field "box"
ValueError: OpenCL\HostArray::from(): Argument #1 ($values) at [0] must have the field "id"
ValueError: OpenCL\HostArray::from(): Argument #1 ($values) at [0] must have only the struct's 2 fields, 3 given
TypeError: OpenCL\HostArray::from(): Argument #1 ($values) at [0] must be an array for struct, stdClass given
ValueError: OpenCL\HostArray::from(): Argument #1 ($values) at [0]["box"]["sides"] must have 2 components for int[2], 1 given
TypeError: The element of a HostArray at [0]["box"]["sides"][1] must be a number for int, null given
true
