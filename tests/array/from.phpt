--TEST--
from() accepts nested PHP arrays and HostArrays
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require __DIR__ . '/array.inc';

function print_array($array)
{
    print_json([$array->type, $array->shape, $array->toArray()]);
}

print_array(DeviceArray::from([[1, 2.5], [true, '-4e1']], 'float'));
print_array(DeviceArray::from([[[1], [2]], [[3], [4]]], 'char'));
print_array(DeviceArray::from([true, 0, '1', 1.0], 'bool'));
print_array(DeviceArray::from([0.1, 65504], 'half'));
print_array(DeviceArray::from(['18446744073709551615', PHP_INT_MAX], 'ulong'));

echo "Keys, holes and references\n";
print_array(DeviceArray::from(array_filter([0, 7, 0, 8]), 'int'));
print_array(DeviceArray::from(['b' => ['id' => '1', 'age' => '30'], 'a' => ['id' => '2', 'age' => '40']], 'int'));
print_array(DeviceArray::from(unpack('C*', "\1\2"), 'uchar'));
$rows = [[1, 0], [0, 1]];
foreach ($rows as &$row) {
    foreach ($row as &$value) {
    }
}
print_array(DeviceArray::from($rows, 'int'));
print_array(DeviceArray::from($rows, 'bool'));

echo "No elements\n";
print_array(DeviceArray::from([], 'int'));
print_array(DeviceArray::from([[], []], 'bool'));

echo "HostArrays\n";
$host = HostArray::from([1, 2, 300], 'int');
$copy = DeviceArray::from($host);
$host[0] = 9;
print_array($copy);
print_array(DeviceArray::from($host->subarray(1)));
print_array(DeviceArray::from($host, 'float'));
print_array(DeviceArray::from(HostArray::from([[1, 2], [3, 4]], 'short2')));
print_array(DeviceArray::from(HostArray::from([[1, 2, 3], [4, 5, 6]], 'int3')));
print_array(DeviceArray::from(HostArray::from([[1, 2, 3]], 'int[3]')));
print_array(DeviceArray::from(new HostArray(0, 'int3')));

echo "A HostArray with a pending transfer\n";
cl_enqueue_read_buffer(cl_get_default_queue(), create_buffer([4, 5, 6], 'int'), $host, blocking: false);
print_array(DeviceArray::from($host, queue: cl_create_command_queue(cl_get_default_context())));

echo "toHost()\n";
foreach ([DeviceArray::from($rows, 'int'), DeviceArray::from($rows, 'bool')[1], DeviceArray::from([], 'half')] as $array) {
    print_json([$array->toHost()->type, $array->toHost()]);
}
?>
--EXPECT--
["float",[2,2],[[1.0,2.5],[1.0,-40.0]]]
["char",[2,2,1],[[[1],[2]],[[3],[4]]]]
["bool",[4],[true,false,true,true]]
["half",[2],[0.0999755859375,65504.0]]
["ulong",[2],["18446744073709551615",9223372036854775807]]
Keys, holes and references
["int",[2],[7,8]]
["int",[2,2],[[1,30],[2,40]]]
["uchar",[2],[1,2]]
["int",[2,2],[[1,0],[0,1]]]
["bool",[2,2],[[true,false],[false,true]]]
No elements
["int",[0],[]]
["bool",[2,0],[[],[]]]
HostArrays
["int",[3],[1,2,300]]
["int",[2],[2,300]]
["float",[3],[9.0,2.0,300.0]]
["short",[2,2],[[1,2],[3,4]]]
["int",[2,3],[[1,2,3],[4,5,6]]]
["int",[1,3],[[1,2,3]]]
["int",[0,3],[]]
A HostArray with a pending transfer
["int",[3],[4,5,6]]
toHost()
["int",[1,0,0,1]]
["uchar",[0,1]]
["half",[]]
