--TEST--
A loop of 100,000 operations uses bounded memory, and a common subexpression is computed once
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_on_oclgrind('is too slow for 100,000 operations');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';
require __DIR__ . '/../faults/faults.inc';

use_fault_icd();

$a = DeviceArray::from([1, 2, 3], 'int');
for ($i = 1; $i <= 100_000; $i++) {
    $a += $i % 7;
    if ($i === 1000) {
        [$initial_state, $memory] = [get_driver_state(), memory_get_usage()];
    }
}
$final_state = get_driver_state();
print_json([$a, $final_state['kernel'] - $initial_state['kernel'], $final_state['mem'] - $initial_state['mem'], memory_get_usage() - $memory < 100_000]);

$doubled = DeviceArray::from([1, -3], 'long');
for ($i = 0; $i < 60; $i++) {
    $doubled += $doubled;
}
print_json($doubled->slice(-1, step: -1)->toArray() === [-3 << 60, 1 << 60]);

echo "More arrays than one kernel has arguments\n";
$total = DeviceArray::from([0, 0], 'int');
for ($i = 1; $i <= 300; $i++) {
    $total += DeviceArray::from([$i, 1], 'int');
}
print_json($total);
?>
--EXPECT--
[[300001,300002,300003],0,0,true]
true
More arrays than one kernel has arguments
[45150,300]
