--TEST--
A loop that updates an array stops compiling new kernels
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../faults/faults.inc';

use_fault_icd();

$target = DeviceArray::from([1, 2, 3, 4], 'float');
$estimate = DeviceArray::from([0, 0, 0, 0], 'float');
for ($iteration = 1; $iteration <= 20; $iteration++) {
    $estimate -= ($estimate - $target)->compute() * 0.5;
    $kernel_counts[$iteration] = get_driver_state()['kernel'];
}
print_json([$kernel_counts[20] === $kernel_counts[4], $estimate->toArray() === [1 - 2 ** -20, 2 - 2 ** -19, 3 - 3 * 2 ** -20, 4 - 2 ** -18]]);

echo "A large broadcast result is never materialized\n";
$column = DeviceArray::from(array_chunk(range(1, 1000), 1), 'int');
$matrix = $column * DeviceArray::from(range(1, 1000), 'int');
$initial_bytes = get_driver_state()['bytes'];
print_json([$matrix->max(), $matrix->max(), $matrix->max(), get_driver_state()['bytes'] - $initial_bytes < 1000 * 1000]);
?>
--EXPECT--
[true,true]
A large broadcast result is never materialized
[1000000,1000000,1000000,true]
