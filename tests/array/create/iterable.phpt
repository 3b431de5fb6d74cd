--TEST--
from() takes any iterable in one pass, with the result of the equal array
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

function print_result($array)
{
    print_json([$array->type, $array->shape, $array]);
}

function generate_values(...$values)
{
    foreach ($values as $value) {
        yield 'same key' => $value;
    }
}

print_result(DeviceArray::from(generate_values(1, '2.5', true), 'float'));
print_result(DeviceArray::from(generate_values(['x' => 1, 'y' => 2], ['y' => 4, 'x' => 3]), 'short'));
print_result(DeviceArray::from(generate_values([[1], [0]], [[0], [1]]), 'bool'));
print_result(DeviceArray::from(generate_values(), 'int'));
print_result(DeviceArray::from(generate_values([], []), 'int'));
print_result(DeviceArray::from(new ArrayObject([5, 6]), 'uchar'));
print_result(DeviceArray::from(json_decode('[{"x": 1, "y": 2}, {"y": 4, "x": 3}]'), 'int'));
print_result(DeviceArray::from(DeviceArray::from([[1, 2]], 'int')));

echo "A row that the generator reuses\n";
$reuse_row = function &() {
    $row = ['x' => 1, 'y' => 2];
    yield $row;
    unset($row['x']);
    $row += ['x' => 3];
    yield $row;
};
print_result(DeviceArray::from($reuse_row(), 'int'));

echo "An index beside a name is a column unless it repeats each value\n";
print_result(DeviceArray::from([[0 => '1', 'x' => '1', 1 => '2', 'y' => '2']], 'int'));
print_result(DeviceArray::from([['id' => 7, 0 => 1], ['id' => 8, 0 => 8]], 'int'));

echo "The generator releases the queue\n";
$queues = [cl_create_command_queue(cl_get_default_context())];
$release_queue = function () use (&$queues) {
    yield 1;
    $queues = [];
    yield 2;
};
print_result(DeviceArray::from($release_queue(), 'int', $queues[0]));
?>
--EXPECT--
["float",[3],[1.0,2.5,1.0]]
["short",[2,2],[[1,2],[3,4]]]
["bool",[2,2,1],[[[true],[false]],[[false],[true]]]]
["int",[0],[]]
["int",[2,0],[[],[]]]
["uchar",[2],[5,6]]
["int",[2,2],[[1,2],[3,4]]]
["int",[1,2],[[1,2]]]
A row that the generator reuses
["int",[2,2],[[1,2],[3,2]]]
An index beside a name is a column unless it repeats each value
["int",[1,2],[[1,2]]]
["int",[2,2],[[7,1],[8,8]]]
The generator releases the queue
["int",[2],[1,2]]
