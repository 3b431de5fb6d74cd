--TEST--
Each reduction, over all elements and along an axis
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/reductions.inc';

$a = DeviceArray::from([[1, -5, 3], [4, 2, 4]], 'float');
$round = fn ($value) => is_float($value) ? round($value, 4) : $value;
foreach (REDUCTIONS as $method) {
    echo "$method: ", json_encode($round($a->$method()), JSON_PRESERVE_ZERO_FRACTION), "\n";
}
print_json([$a->argmax(-1), array_map($round, $a->var(0)->toArray())]);
print_json([$a->sum(0), $a->sum(0, true), $a->sum(keepDims: true), $a[0]->sum(0)->shape, $a[0]->sum(0)]);

echo "Integers sum in 64 bits, and a mask sums to its count\n";
$bytes = DeviceArray::from(array_fill(0, 1000, 255), 'uchar');
print_json([$bytes->sum(), $bytes->mean(), $bytes->gt(1)->sum(), DeviceArray::from([PHP_INT_MAX, 2], 'ulong')->sum()]);

echo "NaN propagates, and ties return the first index\n";
foreach ([[1, NAN, INF, NAN], [-INF, -INF], [INF, -INF, INF]] as $values) {
    $x = DeviceArray::from($values, 'float');
    echo implode(' ', array_map(fn ($method) => var_export($x->$method(), true), ['min', 'max', 'argmin', 'argmax', 'sum', 'all'])), "\n";
}

echo "A permuted view, beside operands of other layouts\n";
$view = DeviceArray::arange(0, 24, 1, 'int')->compute()->reshape([2, 3, 4])->transpose([2, 0, 1]);
$products = ($view - DeviceArray::from([0, 30, 0], 'int')) * DeviceArray::arange(1, 5, 1, 'int')->reshape([4, 1, 1]);
print_json([$products->sum(), $products->min(), $products->argmin(), $products->argmax()]);

echo "Empty arrays, and no dimensions\n";
$empty = DeviceArray::zeros([0, 2], 'float');
print_json([$empty->sum(), $empty->prod(), $empty->any(), $empty->all(), $empty->norm(), is_nan($empty->mean())]);
print_json([$empty->sum(0), $empty->prod(1), $empty->max(1), $empty->argmin(1, true)->shape]);
$number = DeviceArray::from([7], 'float')->reshape([]);
print_json([$number->sum(), $number->argmax(), $number->max(keepDims: true)->shape]);
?>
--EXPECT--
sum: 9.0
prod: -480.0
mean: 1.5
var: 9.5833
std: 3.0957
norm: 8.4261
min: -5.0
max: 4.0
argmin: 1
argmax: 3
any: true
all: true
[[2,0],[2.25,12.25,0.25]]
[[5.0,-3.0,7.0],[[5.0,-3.0,7.0]],[[9.0]],[],-1.0]
Integers sum in 64 bits, and a mask sums to its count
[255000,255.0,1000,"9223372036854775809"]
NaN propagates, and ties return the first index
NAN NAN 1 1 NAN true
-INF -INF 0 0 -INF true
-INF INF 1 0 NAN true
A permuted view, beside operands of other layouts
[120,-92,19,23]
Empty arrays, and no dimensions
[0.0,1.0,false,true,0.0,true]
[[0.0,0.0],[],[],[0,1]]
[7.0,0,[]]
