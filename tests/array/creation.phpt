--TEST--
zeros(), full(), arange() and linspace()
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

print_json(DeviceArray::zeros([2, 2], 'int'));
print_json(DeviceArray::zeros(['rows' => '1', 'columns' => 3.0], 'int'));
print_json(DeviceArray::zeros(array_fill(0, 8, 1), 'int'));
print_json(DeviceArray::full([], 7, 'int'));

print_arrays([
    'full' => DeviceArray::full(4, '0.1', 'half'),
    'full of true' => DeviceArray::full(4, true, 'bool'),
    'full of the maximum' => DeviceArray::full(4, '18446744073709551615', 'ulong'),
    'ascending' => DeviceArray::arange(0, 10, 3, 'int'),
    'descending' => DeviceArray::arange(3, -1, -1, 'uchar'),
    'to the end of the type' => DeviceArray::arange(252.0, 256, 1, 'uchar'),
    'across all ints' => DeviceArray::arange(PHP_INT_MIN, PHP_INT_MAX, 2 ** 62, 'long'),
    'fractions' => DeviceArray::arange(1, 0.1, -0.25, 'float'),
]);
print_arrays([
    'linspace' => DeviceArray::linspace(0, 1, 5, 'float'),
    'descending linspace' => DeviceArray::linspace(2, -2, 5, 'half'),
    'integer linspace' => DeviceArray::linspace(-3, 3, 5, 'int'),
    'only the start' => DeviceArray::linspace(2, 3, 1, 'float'),
]);

echo "The last element equals stop\n";
print_json(DeviceArray::linspace(0.1, 0.7, 50, 'float')[-1] === round_to_type(0.7, 'float'));

echo "Lengths\n";
$ranges = [[5, 5, 1, 'int'], [5, 0, 1, 'int'], [0, 5, -1, 'float'], [0, 1, 0.3, 'float'], [0, 9, PHP_INT_MAX, 'int']];
print_json(array_map(fn ($range) => count(DeviceArray::arange(...$range)), $ranges));
print_json(DeviceArray::linspace(0, 1, 0, 'float'));

echo "Lazy arrays allocate no memory\n";
print_json(DeviceArray::zeros([2 ** 24, 2 ** 24], 'long')[[-1, -1]]);
?>
--EXPECT--
[[0,0],[0,0]]
[[0,0,0]]
[[[[[[[[0]]]]]]]]
7
full: half 0.0999755859375 0.0999755859375 0.0999755859375 0.0999755859375
full of true: bool true true true true
full of the maximum: ulong '18446744073709551615' '18446744073709551615' '18446744073709551615' '18446744073709551615'
ascending: int 0 3 6 9
descending: uchar 3 2 1 0
to the end of the type: uchar 252 253 254 255
across all ints: long -9223372036854775807-1 -4611686018427387904 0 4611686018427387904
fractions: float 1.0 0.75 0.5 0.25
linspace: float 0.0 0.25 0.5 0.75 1.0
descending linspace: half 2.0 1.0 0.0 -1.0 -2.0
integer linspace: int -3 -2 0 1 3
only the start: float 2.0 2.0 2.0 2.0 2.0
The last element equals stop
true
Lengths
[0,0,0,4,1]
[]
Lazy arrays allocate no memory
0
