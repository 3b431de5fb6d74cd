--TEST--
Elements are read, written and tested as those of a PHP array
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = HostArray::from([10, 0, 30], 'int');
$array[0] = '11';
$array['2'] += 3;
print_json([$array[0], $array['1'], $array[2.0]]);

[$first, , $third] = $array;
print_json([$first, $third]);
print_json([isset($array[1]), isset($array['2']), isset($array[3]), isset($array[-1]), isset($array['x'])]);
print_json([empty($array[0]), empty($array[1]), empty($array[3])]);
print_json([$array[1] ?? 'none', $array[3] ?? 'none', $array[null] ?? 'none']);

$array->offsetSet(1, 22);
print_json([$array->offsetGet(1), $array->offsetExists(2), $array->offsetExists(3)]);

$pairs = HostArray::from([[1, 2]], 'int2');
print_json([$pairs[0][1], isset($pairs[0][1]), isset($pairs[0][2]), $pairs[1][0] ?? 'none']);
?>
--EXPECT--
[11,0,33]
[11,33]
[true,true,false,false,false]
[false,true,true]
[0,"none","none"]
[22,true,false]
[2,true,false,"none"]
