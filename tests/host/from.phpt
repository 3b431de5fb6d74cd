--TEST--
HostArray::from() takes values in iteration order, whatever their keys
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_json(HostArray::from([], 'int'));
print_json(HostArray::from(array_filter([0, 1, 0, 0, 2, 3, 0]), 'int'));
print_json(HostArray::from(unpack('C*', 'abc'), 'uchar'));
print_json(HostArray::from([9 => 1, 'key' => 2, 0 => 3], 'int'));

$sparse = ['a' => 1, 'b' => 2, 'c' => '3', 'd' => 4, 'e' => 5];
unset($sparse['a'], $sparse['d']);
print_json(HostArray::from($sparse, 'int'));

$number = 2;
$pair = [&$number, 3];
print_json(HostArray::from([1, &$number, 3], 'float'));
print_json(HostArray::from([&$pair], 'int2'));

function &generate_squares(int $count): Generator
{
    for ($i = 0; $i < $count; $i++) {
        $square = $i * $i;
        yield 'same key' => $square;
    }
}

print_json(HostArray::from(generate_squares(0), 'int'));
print_json(HostArray::from(generate_squares(5), 'int'));
$large_array = HostArray::from(generate_squares(1000), 'int');
print_json([count($large_array), $large_array->byteSize, array_sum($large_array->toArray()) === 999 * 1000 * 1999 / 6]);
print_json(HostArray::from(new ArrayObject([[1, 2, 3]]), 'uchar3')->view('uchar'));
print_json(HostArray::from(HostArray::from([1, 2], 'uchar'), 'double'));
?>
--EXPECT--
[]
[1,2,3]
[97,98,99]
[1,2,3]
[2,3,5]
[1.0,2.0,3.0]
[[2,3]]
[]
[0,1,4,9,16]
[1000,4000,true]
[1,2,3,0]
[1.0,2.0]
