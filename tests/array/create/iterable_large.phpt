--TEST--
from() joins many chunks of rows in order, with PHP memory for one chunk
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

foreach ([[3000, 1001], [3, 300001], [2048, 256]] as [$row_count, $column_count]) {
    $expected = hash_init('xxh3');
    $generate_rows = function () use ($row_count, $column_count, $expected) {
        for ($row = 0; $row < $row_count; $row++) {
            hash_update($expected, str_repeat(pack('V', $row), $column_count));
            yield array_fill(0, $column_count, $row);
        }
    };
    memory_reset_peak_usage();
    $array = DeviceArray::from($generate_rows(), 'int');
    $is_bounded = memory_get_peak_usage() < (4 << 20) + 80 * $column_count;
    print_json([$array->shape, $is_bounded, hash('xxh3', $array->toHost()->toBytes()) === hash_final($expected)]);
}
?>
--EXPECT--
[[3000,1001],true,true]
[[3,300001],true,true]
[[2048,256],true,true]
