--TEST--
take() and put() bounds-check every index of a long list, and take() gathers a few columns from many rows
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/indexing.inc';

$array = DeviceArray::from([1, 2, 3], 'int');
$rejected_count = 0;
foreach ([0, 15, 16, 2047, 2048, 2303, 2304, 16383, 16384, 16400] as $bad_index_offset) {
    $indices = DeviceArray::from(array_replace(array_fill(0, 16401, -3), [$bad_index_offset => 3]), 'short');
    foreach ([fn () => $array->take($indices), fn () => $array->put($indices, 0)] as $action) {
        try {
            $action()->toHost();
        } catch (ValueError) {
            $rejected_count++;
        }
    }
}
echo "$rejected_count rejected\n";

$matrix = DeviceArray::arange(0, 7 * 3001, 1, 'int')->reshape([-1, 7]);
foreach ([[6], [5, -7, 2], array_map(fn ($i) => $i * 3 % 14 - 7, range(1, 17))] as $columns) {
    $expected = compute_reference_take($matrix->toArray(), $columns, 1);
    $actual = $matrix->take($columns, 1)->toArray();
    assert_same_values(count($columns) . ' columns', $expected, $actual, 3001 * count($columns));
}
assert_comparison_count('indexing', 3);
?>
--EXPECT--
20 rejected
indexing compared
