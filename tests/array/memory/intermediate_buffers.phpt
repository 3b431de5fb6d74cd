--TEST--
A schedule reuses the buffers of its intermediate results
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';

skip_on_oclgrind('is too slow for 100 products');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/memory.inc';

const SIZE = 128;

// Multiplying by $shift rotates the columns by one
$shift = DeviceArray::from(array_map(fn ($row) => array_replace(array_fill(0, SIZE, 0), [($row + 1) % SIZE => 1]), range(0, SIZE - 1)), 'float');
$input = DeviceArray::from(array_fill(0, SIZE, range(0, SIZE - 1)), 'float');
$input->matmul($shift)->compute();

$start = DeviceArray::getStatistics();
for ($x = $input, $i = 0; $i < 100; $i++) {
    $x = $x->matmul($shift);
}
print_json(get_statistic('launch_count') - $start['launch_count']);
print_json($x[[0, 105]]);
print_at_most('new buffers', 3, intdiv(get_statistic('allocated_bytes') - $start['allocated_bytes'], SIZE * SIZE * 4));
?>
--EXPECT--
0
5.0
new buffers: ok
