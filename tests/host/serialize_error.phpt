--TEST--
Corrupt serialized data, or data of a newer version, is rejected
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

function build_serialized_array(array $data): string
{
    return 'O:16:"OpenCL\HostArray"' . substr(serialize($data), 1);
}

$valid = ['version' => 1, 'type' => 'int', 'bytes' => 'ABCD'];
print_exception(fn () => unserialize(build_serialized_array([])));
foreach ([['version' => 0], ['type' => 'real'], ['type' => 4], ['bytes' => 'ABC'], ['bytes' => [1]]] as $corruption) {
    print_exception(fn () => unserialize(build_serialized_array($corruption + $valid)));
}
print_exception(fn () => unserialize(build_serialized_array(['version' => 2] + $valid)));

$array = HostArray::from([1, 2], 'int');
print_exception(fn () => $array->__unserialize($valid));
print_json($array);
?>
--EXPECT--
Exception: Invalid serialization data for OpenCL\HostArray object
Exception: Invalid serialization data for OpenCL\HostArray object
Exception: Invalid serialization data for OpenCL\HostArray object
Exception: Invalid serialization data for OpenCL\HostArray object
Exception: Invalid serialization data for OpenCL\HostArray object
Exception: Invalid serialization data for OpenCL\HostArray object
Exception: This HostArray was serialized by a later version of the opencl extension
Error: Cannot initialize a HostArray twice
[1,2]
