--TEST--
A product whose partial sums would exceed device memory is computed in chunks
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_on_oclgrind('is too slow for a large product');
if (is_llvmpipe()) {
    die('skip llvmpipe takes minutes for 6 billion multiplications');
}
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/matmul.inc';
require __DIR__ . '/../../faults/faults.inc';

// Without chunking, the partial sums would use 212 MB
use_fault_icd(memory: 170_000_000);
$rows = create_operand([1200, 1], 'char');
$columns = create_operand([1, 1301], 'char');
$ones = DeviceArray::full([4097, 1], 1, 'char');

$result = ($rows * $ones->transpose())->matmul($ones * $columns);
print_json($result->toHost()->toBytes() === (($rows * $columns)->astype('long') * 4097)->toHost()->toBytes());
?>
--EXPECT--
true
