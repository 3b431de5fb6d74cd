--TEST--
A struct element is an array keyed by field name, and structs may be nested
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$type = ['id' => 'uchar', 'weights' => 'float[2]', 'box' => ['corner' => 'short2', 'open' => 'char']];
$array = HostArray::from([
    ['box' => ['open' => true, 'corner' => [-1, 2]], 'id' => '7', 'weights' => [1, 0.5]],
], $type);
print_json($array);
print_json($array->type === $type);
echo implode(' ', str_split(bin2hex($array->toBytes()), 8)), "\n";

$element = $array[0];
$element['box']['corner'][1] = 9;
print_json($array[0]['box']['corner']);
$array[0] = $element;
print_json($array[0]['box']['corner']);

echo "The array keeps its own copy of the type\n";
$field = 'int';
$array = new HostArray(1, ['value' => &$field]);
$field = 'double16';
print_json([$array->type, $array]);
?>
--EXPECT--
[{"id":7,"weights":[1.0,0.5],"box":{"corner":[-1,2],"open":1}}]
true
07000000 0000803f 0000003f ffff0200 01000000
[-1,2]
[-1,9]
The array keeps its own copy of the type
[{"value":"int"},[{"value":0}]]
