--TEST--
resize() antialiases, rounds, saturates and weights colors by their alpha
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../array.inc';

echo "Stripes become gray\n";
print_json(DeviceArray::from([array_merge(...array_fill(0, 30, [0, 200]))], 'uchar')->resize(1, 5)->toArray());

echo "Ringing saturates\n";
print_json(DeviceArray::from([[0, 0, 255, 255]], 'uchar')->resize(1, 8, 'lanczos')->toArray());
print_json(DeviceArray::from([[-128, -128, 127, 127]], 'char')->resize(1, 8, 'lanczos')->toArray());
$extremes = DeviceArray::from([[-2 ** 31, -2 ** 31, 2 ** 31 - 1, 2 ** 31 - 1]], 'int');
print_json($extremes->resize(1, 8, 'lanczos')[':, 2::3']->toArray());
print_json(DeviceArray::from([[0, 0, 1, 1]], 'bool')->resize(1, 6, 'bicubic')->toArray());

echo "Transparent green does not tint red\n";
$pixels = DeviceArray::from([[[255, 0, 0, 255], [0, 255, 0, 0]]], 'uchar');
print_json($pixels->resize(1, 4)->toArray());
print_json($pixels->resize(1, 4, alpha: false)->toArray());

echo "NaN stays within the filter\n";
$rows = DeviceArray::from([[1, 1, 1, NAN], [1, 1, 1, 1]], 'float')->resize(2, 8)->toArray();
echo format_numbers(...array_merge(...$rows)), "\n";

echo "Exact copies\n";
print_json(DeviceArray::from([[PHP_INT_MAX, 1, 2]], 'long')->resize(2, 2, 'nearest')->toArray());
print_json($pixels->resize(1, 2, 'lanczos')->toArray());
print_json(DeviceArray::zeros([2, 3, 0], 'float')->resize(4, 5)->shape);
?>
--EXPECT--
Stripes become gray
[[98,100,100,100,102]]
Ringing saturates
[[10,0,0,54,201,255,255,245]]
[[-118,-128,-128,-74,73,127,127,117]]
[[-2147483648,2147483647]]
[[false,false,false,true,true,true]]
Transparent green does not tint red
[[[255,0,0,255],[255,0,0,191],[255,0,0,64],[0,0,0,0]]]
[[[255,0,0,255],[191,64,0,191],[64,191,0,64],[0,255,0,0]]]
NaN stays within the filter
1 1 1 1 1 NAN NAN NAN 1 1 1 1 1 1 1 1
Exact copies
[[9223372036854775807,2],[9223372036854775807,2]]
[[[255,0,0,255],[0,255,0,0]]]
[4,5,0]
