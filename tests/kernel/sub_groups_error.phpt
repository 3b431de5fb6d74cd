--TEST--
Sub-group info checks its name and input
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

skip_without('max_num_sub_groups', 'sub-groups');
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['nothing' => $kernel] = build_kernels('kernel void nothing(global int *out) {}');
print_exception(fn () => cl_get_kernel_sub_group_info(get_device()));
print_exception(fn () => cl_get_kernel_sub_group_info($kernel, null, CL_KERNEL_NUM_ARGS));
foreach ([null, 0, [], [1, 1, 1, 1], [4, -1]] as $input) {
    print_exception(fn () => cl_get_kernel_sub_group_info($kernel, null, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, $input));
}
?>
--EXPECTF--
TypeError: cl_get_kernel_sub_group_info(): Argument #1 ($kernel) must be a cl_kernel resource, cl_device resource given
ValueError: cl_get_kernel_sub_group_info(): Argument #3 ($name) must be one of this call's CL_%s_* constants
OpenCL\OpenCLException: cl_get_kernel_sub_group_info(): CL_INVALID_VALUE: the driver has no value of CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE for these arguments
ValueError: cl_get_kernel_sub_group_info(): Argument #4 ($input) %s
ValueError: cl_get_kernel_sub_group_info(): Argument #4 ($input) must have 1 to 3 dimensions, 0 given
ValueError: cl_get_kernel_sub_group_info(): Argument #4 ($input) must have 1 to 3 dimensions, 4 given
ValueError: cl_get_kernel_sub_group_info(): Argument #4 ($input) must contain only integers of at least 1, -1 given
