--TEST--
Sub-group info agrees with what a kernel sees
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

['look' => $kernel] = build_kernels('
    kernel void look(global uint2 *out) {
        if (get_global_id(0) == 0) {
            *out = (uint2)(get_max_sub_group_size(), get_num_sub_groups());
        }
    }', '-cl-std=CL3.0');
cl_set_kernel_args($kernel, $out = create_buffer([0, 0], 'uint'));
cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 64, 64);
[$size, $count] = read_buffer($out, 'uint');

print_json(cl_get_kernel_sub_group_info($kernel, get_device(), CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, 64) === $size);
print_json(cl_get_kernel_sub_group_info($kernel, null, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, [64, 1]) === $count);

$info = cl_get_kernel_sub_group_info($kernel, input: [64]);
print_json([$info['max_sub_group_size_for_ndrange'] === $size, $info['sub_group_count_for_ndrange'] === $count]);
$info = cl_get_kernel_sub_group_info($kernel);
print_json([$info['max_num_sub_groups'] >= $count, $info['compile_num_sub_groups'], $info['sub_group_count_for_ndrange']]);

$local = cl_get_kernel_sub_group_info($kernel, null, CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, 2);
print_json(cl_get_kernel_sub_group_info($kernel, null, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, $local));
?>
--EXPECT--
true
true
[true,true]
[true,0,null]
2
