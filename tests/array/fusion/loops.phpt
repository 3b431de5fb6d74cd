--TEST--
The number of kernels of a loop depends on neither its branches nor its length
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';
skip_on_oclgrind('is too slow for 40,000 operations');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/fusion.inc';

function run_branches($step_count)
{
    $x = $v = DeviceArray::from([1, 2, 3], 'int');
    $expected = 1;
    for ($step = 0; $step < $step_count; $step++) {
        $condition = mt_rand(0, 1);
        $x = $condition ? $x * 3 + $v : $x - 7;
        $expected = ($condition ? $expected * 3 + 1 : $expected - 7) << 32 >> 32;
    }
    return $x[0] === $expected;
}

mt_srand(1);
print_json([run_branches(20_000), get_kernel_count() <= 10]);

echo "A regular loop that carries two arrays has many iterations in each launch\n";
$launch_count = count_launches(function () {
    $a = $b = DeviceArray::from([1, 2, 3], 'int');
    for ($step = 0; $step < 2000; $step++) {
        $b = $b * 3 - $a;
        $a += $b;
    }
    return [$a, $b];
});
print_json($launch_count < 200);
?>
--EXPECT--
[true,true]
A regular loop that carries two arrays has many iterations in each launch
true
