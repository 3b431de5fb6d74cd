--TEST--
A full device evaluates the results that retain dropped arrays, and omits stores that are only for reuse
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../faults/faults.inc';

const ROW_COUNT = 64;

function upload_matrix($value)
{
    return DeviceArray::from(array_fill(0, ROW_COUNT, array_fill(0, 256, $value)), 'int');
}

// The memory limit fits three matrices
use_fault_icd(memory: ROW_COUNT * 1024 * 15 / 4);

for ($i = 1; $i <= 5; $i++) {
    $results[] = upload_matrix($i)->max(0);
    $results[] = upload_matrix(-$i)[3];
}
$buffer = cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, ROW_COUNT * 1024 * 3);
print_json(array_map(fn ($result) => $result[0], $results));
unset($results, $buffer);

// The second use of $product would store it, beside both inputs and the result
[$a, $b] = [upload_matrix(2), upload_matrix(3)];
$product = $a * $b;
print_json(($product + 1)->toArray()[0][0]);
print_json(($product + 2)->toArray()[0][0]);
?>
--EXPECT--
[1,-1,2,-2,3,-3,4,-4,5,-5]
7
8
