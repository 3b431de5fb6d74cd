--TEST--
norm(), std() and var() neither overflow nor underflow in their squares
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/reductions.inc';

// Scaling by a power of two is exact, so each row's result must scale with it
function count_scaled_results($type, $exponents, $length, $methods)
{
    $scales = array_map(fn ($exponent) => 2.0 ** $exponent, $exponents);
    $row = (DeviceArray::uniform($length, 'float', 1) + 0.5)->astype($type)->compute();
    $values = $row->toArray();
    $mean = sum_compensated($values) / $length;
    $unscaled = [
        'norm' => sqrt(sum_compensated(array_map(fn ($x) => $x * $x, $values))),
        'std' => sqrt(sum_compensated(array_map(fn ($x) => ($x - $mean) ** 2, $values)) / $length),
    ];
    $rows = (DeviceArray::from($scales, $type)->reshape([-1, 1]) * $row)->compute();
    $count = 0;
    foreach ($methods as $method => $compute) {
        foreach ($compute($rows) as $i => $actual) {
            $expected = $unscaled[strtok($method, ' ')] * $scales[$i];
            abs($actual - $expected) <= 32 * EPSILON[$type] * $expected
                ? $count++
                : printf("%s of %d %ss times 2^%d is %g, not %g\n", $method, $length, $type, $exponents[$i], $actual, $expected);
        }
    }
    return $count;
}

$methods = [];
foreach (['norm', 'std'] as $name) {
    $methods["$name of rows"] = fn ($rows) => $rows->$name(1)->toArray();
    $methods["$name of columns"] = fn ($rows) => $rows->transpose()->compute()->$name(0)->toArray();
    $methods["$name of all"] = fn ($rows) => array_map(fn ($row) => $row->$name(), iterator_to_array($rows));
}
$exponents = [-110, -80, -64, -63, -56, -54, -52, -50, -48, 0, 48, 56, 58, 60, 62, 63, 64, 80, 110];
foreach ([3, 70, 5000] as $length) {
    echo count_scaled_results('float', $exponents, $length, $methods), " values\n";
}
if (has_double()) {
    $count = count_scaled_results('double', [-1000, -520, -484, 0, 508, 520, 1000], 70, array_slice($methods, 2, 2));
    $count === 14 || print("$count doubles\n");
}

$norm = fn ($values) => var_export(DeviceArray::from($values, 'float')->norm(), true);
echo implode(' ', array_map($norm, [[], [0, -0.0], [3, 1e-30, 4], [1, INF], [INF, NAN], [3e38, 3e38]])), "\n";
printf("%.3e\n", DeviceArray::from(array_merge(...array_fill(0, 50, [-1e19, 1e19])), 'float')->var());
?>
--EXPECT--
114 values
114 values
114 values
0.0 0.0 5.0 INF NAN INF
1.000e+38
