--TEST--
The message for CL_INVALID_WORK_GROUP_SIZE gives the sizes and the violated rule
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

// Later versions of OpenCL C allow partial work-groups
['any_size' => $any, 'fixed' => $fixed] = build_kernels('
    kernel void any_size(global int *out) { *out = 1; }
    __attribute__((reqd_work_group_size(2, 3, 1))) kernel void fixed(global int *out) { *out = 1; }', '-cl-std=CL1.2');
$out = create_buffer([0], 'int');
cl_set_kernel_args($any, $out);
cl_set_kernel_args($fixed, $out);
$limit = get_device_info('max_work_group_size');

$launches = [
    [$any, 10, 4],
    [$any, [4, 3], [2, 2]],
    [$any, 2, 4],
    [$any, 2 * $limit, 2 * $limit],
    [$any, [$limit, 2], [$limit, 2]],
    [$any, [1, 1], [1 << 32, 1 << 32]],
    [$fixed, [6, 6], [3, 2]],
    [$fixed, 6, 2],
    [$fixed, 6],
    [$fixed, [4, 4]],
];
foreach ($launches as $launch) {
    try {
        cl_enqueue_nd_range_kernel(cl_get_default_queue(), ...$launch);
        echo "nothing was thrown\n";
    } catch (OpenCLException $error) {
        echo $error->getCode(), strstr($error->getMessage(), ' '), "\n";
    }
}
print_json(read_buffer($out, 'int'));
?>
--EXPECTF--
-54 CL_INVALID_WORK_GROUP_SIZE: the global size 10 is not a multiple of the local size 4 in dimension 0
-54 CL_INVALID_WORK_GROUP_SIZE: the global size 3 is not a multiple of the local size 2 in dimension 1
-54 CL_INVALID_WORK_GROUP_SIZE: the global size 2 is not a multiple of the local size 4 in dimension 0
-54 CL_INVALID_WORK_GROUP_SIZE: a work-group of %d items is more than the kernel's limit of %d on this device
-54 CL_INVALID_WORK_GROUP_SIZE: a work-group of %d items is more than the kernel's limit of %d on this device
-54 CL_INVALID_WORK_GROUP_SIZE: a work-group of %s items is more than the kernel's limit of %d on this device
-54 CL_INVALID_WORK_GROUP_SIZE: the kernel's reqd_work_group_size requires a local size of [2, 3, 1]
-54 CL_INVALID_WORK_GROUP_SIZE: the kernel's reqd_work_group_size requires a local size of [2, 3, 1]
-54 CL_INVALID_WORK_GROUP_SIZE: the kernel's reqd_work_group_size requires a local size of [2, 3, 1]
-54 CL_INVALID_WORK_GROUP_SIZE: the global size 4 is not a multiple of the local size 3 in dimension 1
[0]
