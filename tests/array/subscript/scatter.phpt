--TEST--
scatter() combines duplicate indices, and its sums repeat
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Subscripts;

use OpenCL\DeviceArray;

require __DIR__ . '/scatter.inc';

compare_scatters();
compare_scatter('min', 'float', [300, 35], 2000);

$target = DeviceArray::from([1, 2, 3], 'float');
var_dump(format_numbers(...$target->scatter([0, 0, 1], [NAN, 5, 7], 'max')->toArray()));
print_json([$target->scatter([], 1, 'add'), $target->scatter([[2, 2], [0, 2]], 0.5, 'add'), $target]);

// Rounded at each step, these sums would stop at 2048 and 256
foreach (['half' => [3], 'bfloat16' => [3, 70]] as $type => $shape) {
    $indices = DeviceArray::arange(0, 2 * 3071, 1, 'int') % 2 * -1;
    print_json(DeviceArray::ones($shape, $type)->scatter($indices, 1, 'add')->reshape([3, -1])[':, -1']);
}

$indices = DeviceArray::from(array_map(fn () => mt_rand(0, 2), range(1, 5000)), 'int');
$values = DeviceArray::from(array_map(fn () => mt_rand() / 7, range(1, 5000)), 'float');
var_dump($target->scatter($indices, $values, 'add')->toArray() === $target->scatter($indices, $values, 'add')->toArray());
?>
--EXPECT--
add int [50]: ok
add int [50]: ok
min int [3000,2]: ok
max int [9]: ok
add float [50]: ok
add half [9,3]: ok
min float [9,35]: ok
add long [256,2]: ok
max char [70000]: ok
put char [300000]: ok
min float [300,35]: ok
string(7) "NAN 7 3"
[[1.0,2.0,3.0],[1.5,2.0,4.5],[1.0,2.0,3.0]]
[3072.0,1.0,3072.0]
[3072.0,1.0,3072.0]
bool(true)
