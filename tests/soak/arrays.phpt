--TEST--
A script's resident size stays constant over array operations of every kind
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/soak.inc';

skip_without_resident_size();
?>
--FILE--
<?php

require __DIR__ . '/../faults/array_operations.inc';
require __DIR__ . '/soak.inc';

$run_operations = fn () => json_encode(array_map(fn ($run) => $run(create_operand()), list_array_operations()));
$expected = $run_operations();
$failure_count = 0;

run_soak_test(function ($size) use ($run_operations, $expected, &$failure_count) {
    for ($i = 0; $i < $size; $i++) {
        $failure_count += $run_operations() !== $expected;
    }
}, size: 10, short_count: 300, full_count: 30_000);
echo "$failure_count failed\n";
?>
--EXPECTF--
flat: %d iterations added %d KiB to %d KiB
0 failed
