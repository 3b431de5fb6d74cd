--TEST--
matmul() multiplies vectors, matrices and broadcast batches, in any layout
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/matmul.inc';

$pairs = [
    [[5], [5]],
    [[3, 70], [70]],
    [[5], [5, 3]],
    [[3, 5], [5, 2]],
    [[3, 1], [1, 2]],
    [[2, 3, 5], [5]],
    [[5], [2, 5, 3]],
    [[2, 1, 3, 5], [3, 5, 2]],
    [[2, 1, 1, 1, 1, 1, 3, 5], [2, 5, 2]],
];
foreach ($pairs as [$a, $b]) {
    check_product(json_encode($a) . ' x ' . json_encode($b), create_operand($a), create_operand($b));
}
check_product('transposed', create_operand([5, 3])->transpose(), create_operand([2, 5])->transpose());
check_product('reversed', create_operand([6, 5])->slice(-1, step: -2), create_operand([5, 2]));
check_product('narrow', create_operand([2, 65, 70]), create_operand([70, 3]));
check_product('narrow, transposed', create_operand([70, 65])->transpose(), create_operand([2, 70, 3]));
check_product('shallow', create_operand([2, 65, 3]), create_operand([70, 3])->transpose());
check_product('expressions', create_operand([3, 70]) + 1, create_operand([70]) + 2);

print_json(DeviceArray::zeros([2, 0], 'float')->matmul(DeviceArray::zeros([0, 3], 'float')));
print_json(DeviceArray::zeros([0, 2], 'float')->matmul(DeviceArray::zeros([2, 3], 'float'))->shape);
print_json(DeviceArray::zeros(0, 'int')->dot(DeviceArray::zeros(0, 'int')));
print_json(DeviceArray::from([[1, 2], [3, 4]], 'float')->dot(DeviceArray::from([1, 10], 'float')));
?>
--EXPECT--
[5] x [5]: []
[3,70] x [70]: [3]
[5] x [5,3]: [3]
[3,5] x [5,2]: [3,2]
[3,1] x [1,2]: [3,2]
[2,3,5] x [5]: [2,3]
[5] x [2,5,3]: [2,3]
[2,1,3,5] x [3,5,2]: [2,3,3,2]
[2,1,1,1,1,1,3,5] x [2,5,2]: [2,1,1,1,1,2,3,2]
transposed: [3,2]
reversed: [3,2]
narrow: [2,65,3]
narrow, transposed: [2,65,3]
shallow: [2,65,70]
expressions: [3]
[[0.0,0.0,0.0],[0.0,0.0,0.0]]
[0,3]
0
[21.0,43.0]
