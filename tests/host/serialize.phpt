--TEST--
A HostArray survives a serialization round trip, and the format of the first release loads
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$serialized = 'O:16:"OpenCL\HostArray":3:{s:7:"version";i:1;s:4:"type";s:6:"ushort";s:5:"bytes";s:4:"ABCD";}';
print_json(unserialize($serialized));
print_json(serialize(HostArray::from([0, 0x4241, 0x4443], 'ushort')->subarray(1)) === $serialized);

$array = HostArray::from([['id' => 1, 'at' => [0.5, 2, 3]]], ['id' => 'ulong', 'at' => 'half3']);
[$copy, $same_copy, $empty] = unserialize(serialize([$array, $array, new HostArray(0, 'int')]));
print_json([$copy->type, $copy->byteSize, $copy]);
print_json([$copy === $same_copy, $copy == $array]);
print_json([$empty->type, $empty]);
?>
--EXPECT--
[16961,17475]
true
[{"id":"ulong","at":"half3"},16,[{"id":1,"at":[0.5,2.0,3.0]}]]
[true,true]
["int",[]]
