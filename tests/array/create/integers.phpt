--TEST--
integers() is uniform over its range, and repeats for a seed
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

const COUNT = 60000;

// The chi-squared statistic of `$values`, which should be uniform over `$bin_count` bins, per degree of freedom
function get_chi_squared($values, $bin_count)
{
    $expected = count($values) / $bin_count;
    $counts = array_count_values($values) + array_fill(0, $bin_count, 0);
    return array_sum(array_map(fn ($count) => ($count - $expected) ** 2 / $expected, $counts)) / ($bin_count - 1);
}

$sample = fn ($low, $high, $type = 'long', $seed = 1) => DeviceArray::integers(COUNT, $low, $high, $type, $seed)->toArray();

$dice = $sample(-2, 4);
print_json([min($dice), max($dice), get_chi_squared(array_map(fn ($value) => $value + 2, $dice), 6) < 4]);
print_json([$dice === $sample(-2, 4, 'char'), $dice === $sample(-2, 4, seed: 2), $sample(0, 9, seed: null) === $sample(0, 9, seed: null)]);

// With too few random bits, a range of 3 * 2^n favors either its first third or every third value
foreach ([3 << 30, 3 << 61] as $range) {
    $values = $sample(0, $range);
    $thirds = array_map(fn ($value) => intdiv($value, intdiv($range, 3)), $values);
    print_json([get_chi_squared($thirds, 3) < 7, get_chi_squared(array_map(fn ($value) => $value % 3, $values), 3) < 7]);
}

$extremes = $sample(PHP_INT_MIN, PHP_INT_MAX);
print_json([min($extremes) < PHP_INT_MIN * 0.999, max($extremes) > PHP_INT_MAX * 0.999]);
$bytes = $sample(0, 256, 'uchar');
print_json([min($bytes), max($bytes), get_chi_squared($bytes, 256) < 1.3, array_unique($sample(5, 6, 'uchar'))]);
?>
--EXPECT--
[-2,3,true]
[true,false,false]
[true,true]
[true,true]
[true,true]
[0,255,true,[5]]
