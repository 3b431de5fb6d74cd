--TEST--
Floating-point cumsum() and bincount() are deterministic, and more accurate than sequential summation
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/primitives.inc';

$count = is_oclgrind_device() ? 12_000 : 3_000_000;
$values = DeviceArray::uniform($count, 'float', seed: 1)->compute();
$labels = DeviceArray::uniform($count, 'uchar', seed: 2)->mod(3)->compute();

foreach ([fn () => $values->cumsum(), fn () => $labels->bincount($values)] as $sums) {
    $first = $sums()->toHost()->toBytes();
    print_json([$sums()->toHost()->toBytes() === $first, $sums()->toHost()->toBytes() === $first]);
}

$exact = 0.0;
foreach ($values->toHost() as $value) {
    $exact += $value;
}
print_json(abs($values->cumsum()[-1] / $exact - 1) < 1e-6);
print_json(abs(array_sum($labels->bincount($values)->toArray()) / $exact - 1) < 1e-6);
?>
--EXPECT--
[true,true]
[true,true]
true
true
