--TEST--
convolve() and correlate() choose their result types, confine NaN, and fuse with the next operations
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../array.inc';

function print_result($array)
{
    echo $array->type, json_encode($array->shape), ' ', format_numbers(...read_elements($array)), "\n";
}

echo "PHP kernels\n";
$bytes = DeviceArray::from([200, 100, 250], 'uchar');
$floats = DeviceArray::from([1, 2, 3], 'float');
print_result($bytes->convolve([1, -2]));
print_result($bytes->convolve(['1', '-2']));
print_result($bytes->convolve([0.5, '0.25']));
print_result($bytes->convolve(DeviceArray::from([1, 1], 'uchar')));
print_result($floats->correlate([0, 1, 0.5]));
print_result($floats->convolve(mode: 'valid', kernel: [1, 0, 0, 0, 2]));

echo "Empty arrays\n";
print_result(DeviceArray::zeros([0, 5], 'float')->convolve([1, 1]));
print_result(DeviceArray::zeros([2, 0], 'float')->convolve([1, 1], 'valid'));

echo "Elements that are not finite\n";
print_result(DeviceArray::from([1, NAN, 1, 1, 1, INF], 'float')->convolve([1, -1]));
print_result(DeviceArray::from([1, -0.0, 2], 'float')->convolve([1, INF, 1]));

echo "Launches\n";
function count_launches($array)
{
    $count = DeviceArray::getStatistics()['launch_count'];
    $array->compute();
    return DeviceArray::getStatistics()['launch_count'] - $count;
}
$fused = ($floats->convolve([1, -1], 'same') * $floats)->maximum(2);
echo count_launches($fused), "\n";
print_result($fused);

echo "Compilations for other sizes\n";
$image = DeviceArray::from(array_fill(0, 9, range(1, 40)), 'float');
$count = DeviceArray::getStatistics()['compile_count'];
foreach (range(1, 9) as $size) {
    $image->convolve(array_fill(0, $size, range(0, 3 * $size)))->compute();
}
echo DeviceArray::getStatistics()['compile_count'] - $count, "\n";
?>
--EXPECT--
PHP kernels
long[4] 200 -300 50 -500
long[4] 200 -300 50 -500
float[4] 100 100 150 62.5
uchar[4] 200 44 94 250
float[5] 0.5 2 3.5 3 0
float[3] 3 0 2
Empty arrays
float[0,6] 
float[2,0] 
Elements that are not finite
float[7] 1 NAN NAN 0 0 INF -INF
float[5] 1 INF NAN INF 2
Launches
1
float[3] 2 2 3
Compilations for other sizes
0
