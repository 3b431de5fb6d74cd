--TEST--
A lazy sum of arrays that together exceed device memory is materialized early, which releases its inputs
--EXTENSIONS--
opencl
--ENV--
POCL_MEMORY_LIMIT=1
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('global_mem_size') !== 1 << 30) {
    die('skip the memory size of the device cannot be set');
}
?>
--FILE--
<?php

use OpenCL\DeviceArray;

$length = 12 << 20;
$total = DeviceArray::zeros($length, 'float');
for ($i = 1; $i <= 30; $i++) {
    $total += DeviceArray::full($length, $i, 'float')->compute();
}
var_dump($total[0], $total[-1]);
?>
--EXPECT--
float(465)
float(465)
