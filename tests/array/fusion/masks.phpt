--TEST--
Combined comparisons and the checks of a vector's lanes are correct for every combination of truth values
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../array.inc';

$numbers = range(0, 255);
$bits = DeviceArray::from($numbers, 'int');
$masks = array_map(fn ($bit) => ($bits & 1 << $bit)->astype('float')->compute(), range(0, 3));
$formulas = [
    fn ($a, $b, $c, $d) => ($a | $b) | ($c | $d),
    fn ($a, $b, $c, $d) => ($a & $b) & ($c & $d),
    fn ($a, $b, $c, $d) => ($a | $b) & ($c | $d),
    fn ($a, $b, $c, $d) => ($a & $b) | ($c ^ $d),
];
foreach ($formulas as $i => $formula) {
    $actual = $formula(...array_map(fn ($mask) => $mask->gt(0), $masks))->where($bits, -1)->toArray();
    $expected = array_map(fn ($n) => $formula($n & 1, $n >> 1 & 1, $n >> 2 & 1, $n >> 3 & 1) ? $n : -1, $numbers);
    echo check_elements("formula $i", $actual, $expected), "\n";
}

// Each bit of `$subset` selects a lane whose index is out of range, and whose integer a float would round
[$thrown_count, $exact_count] = [0, 0];
$half = DeviceArray::from([0.5, 0.5, 0.5, 0.5], 'float');
foreach (range(1, 15) as $subset) {
    $values = array_map(fn ($lane) => $subset >> $lane & 1 ? 2 ** 24 + 1 : 0, range(0, 3));
    $integers = DeviceArray::from($values, 'int');
    try {
        $bits->take($integers)->toArray();
    } catch (\Throwable $error) {
        $thrown_count += str_contains($error->getMessage(), '16777217');
    }
    $exact_count += ($integers + $half)->toArray() === array_map(fn ($value) => $value ? $value + 1.0 : 0.5, $values);
}
echo "$thrown_count $exact_count\n";
?>
--EXPECT--
256
256
256
256
15 15
