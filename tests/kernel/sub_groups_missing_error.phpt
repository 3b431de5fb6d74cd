--TEST--
Sub-group info throws on a device without sub-groups
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

if (get_device_info('max_num_sub_groups')) {
    die('skip the device has sub-groups');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['nothing' => $kernel] = build_kernels('kernel void nothing(global int *out) {}');
print_exception(fn () => cl_get_kernel_sub_group_info($kernel, null, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, 64));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_get_kernel_sub_group_info(): CL_INVALID_OPERATION: %s
