--TEST--
Float sums are as accurate as pairwise summation, and deterministic
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_on_oclgrind('is too slow for millions of elements');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

const COUNT = 1 << 24;

// A pairwise sum of positive values has an error of at most 0.5 ULP per level. A sequential sum is off by 15%.
function is_close($actual, $exact)
{
    return abs($actual / $exact - 1) <= log(COUNT, 2) * EPSILON['float'] / 2;
}

$tenth = round_to_type(0.1, 'float');
$a = DeviceArray::full(COUNT, $tenth, 'float')->compute();
print_json([is_close($a->sum(), COUNT * $tenth), is_close($a->mean(), $tenth)]);
foreach ([[[-1, 2], 0], [[-1, 32], 0], [[32, -1], 1]] as [$shape, $axis]) {
    $sums = $a->reshape($shape)->sum($axis)->toArray();
    print_json(is_close(min($sums), COUNT / count($sums) * $tenth) && is_close(max($sums), COUNT / count($sums) * $tenth));
}

echo "Random values, whose exact sum is that of integers\n";
$random = DeviceArray::uniform(COUNT, 'float', 1)->compute();
$sums = array_map(fn () => $random->sum(), range(1, 5));
print_json([is_close($sums[0], ($random * 2 ** 24)->astype('int')->sum() / 2 ** 24), $sums === array_fill(0, 5, $sums[0])]);

echo "Half accumulates in float, and var() avoids cancellation\n";
print_json(DeviceArray::full(60000, 1, 'half')->sum());
print_json(DeviceArray::from([1e6 - 1, 1e6 + 1], 'float')->var());
?>
--EXPECT--
[true,true]
true
true
true
Random values, whose exact sum is that of integers
[true,true]
Half accumulates in float, and var() avoids cancellation
60000.0
1.0
