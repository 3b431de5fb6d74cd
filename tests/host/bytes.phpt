--TEST--
fromBytes() and toBytes() copy the data
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$bytes = pack('v*', 1, 2, 65535);
$array = HostArray::fromBytes($bytes, 'short');
print_json($array);

$before = $array->toBytes();
$array[0] = 0x1234;
echo bin2hex($bytes), ' ', bin2hex($before), ' ', bin2hex($array->toBytes()), "\n";

print_json(HostArray::fromBytes('', 'float4'));
print_json(HostArray::fromBytes("\x01\xff\x02\x00", ['tag' => 'uchar', 'value' => 'ushort']));
?>
--EXPECT--
[1,2,-1]
01000200ffff 01000200ffff 34120200ffff
[]
[{"tag":1,"value":2}]
