--TEST--
fill() sets every element and no adjacent memory
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = new HostArray(3, 'float');
print_json($array->fill('1.5') === $array);
print_json($array);
print_json((new HostArray(2, ['id' => 'char', 'at' => 'int2']))->fill(['id' => 1, 'at' => [2, 3]]));

foreach ([0, 1, 2, 7, 5461, 5462, 100003] as $length) {
    $array = new HostArray($length + 2, 'uchar[3]');
    $array->subarray(1, $length)->fill([97, 98, 99]);
    echo $length, ' ';
    print_json($array->toBytes() === "\0\0\0" . str_repeat('abc', $length) . "\0\0\0");
}
?>
--EXPECT--
true
[1.5,1.5,1.5]
[{"id":1,"at":[2,3]},{"id":1,"at":[2,3]}]
0 true
1 true
2 true
7 true
5461 true
5462 true
100003 true
