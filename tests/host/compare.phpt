--TEST--
== compares types and values, not bytes
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

$array = HostArray::from([1, 2], 'int');
$struct = ['tag' => 'uchar', 'value' => 'ushort'];
$pairs = [
    'the same values' => [$array, HostArray::from([0, 1, 2], 'int')->subarray(1)],
    'another value' => [$array, HostArray::from([1, 3], 'int')],
    'another length' => [$array, HostArray::from([1, 2, 0], 'int')],
    'another type' => [$array, $array->view('uint')],
    'another class' => [$array, new ArrayObject([1, 2])],
    'signed zeros' => [HostArray::from([0.0], 'float'), HostArray::from([-0.0], 'float')],
    'NaN' => [HostArray::from([NAN], 'float'), HostArray::from([NAN], 'float')],
    'other padding' => [HostArray::fromBytes('aXbb', $struct), HostArray::fromBytes('aYbb', $struct)],
    'other field names' => [new HostArray(0, ['a' => 'int']), new HostArray(0, ['b' => 'int'])],
    'close ulongs' => [HostArray::from([-1], 'long')->view('ulong'), HostArray::from([-2], 'long')->view('ulong')],
];
foreach ($pairs as $name => [$left, $right]) {
    echo "$name: ", $left == $right ? 'equal' : 'different', "\n";
}
?>
--EXPECT--
the same values: equal
another value: different
another length: different
another type: different
another class: different
signed zeros: equal
NaN: different
other padding: equal
other field names: different
close ulongs: different
