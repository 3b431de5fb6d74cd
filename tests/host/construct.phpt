--TEST--
A new HostArray is zero-filled, even if it reuses freed memory
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

(new HostArray(64, 'uchar'))->fill(255);
print_json((new HostArray(64, 'uchar'))->toBytes() === str_repeat("\0", 64));

foreach (['int', 'float', 'short3', 'int[2]', ['id' => 'uchar', 'at' => 'float2']] as $type) {
    $array = new HostArray(2, $type);
    print_json([$array->type, count($array), $array->count(), $array->byteSize, $array->toArray()]);
}
$empty = new HostArray(length: 0, type: 'double');
print_json([count($empty), $empty->byteSize, $empty->toArray(), $empty->toBytes()]);
?>
--EXPECT--
true
["int",2,2,8,[0,0]]
["float",2,2,8,[0.0,0.0]]
["short3",2,2,16,[[0,0,0],[0,0,0]]]
["int[2]",2,2,16,[[0,0],[0,0]]]
[{"id":"uchar","at":"float2"},2,2,32,[{"id":0,"at":[0.0,0.0]},{"id":0,"at":[0.0,0.0]}]]
[0,0,[],""]
