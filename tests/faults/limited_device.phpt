--TEST--
On a device with small work-groups and no doubles, the errors name the limit
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd(group_size: 1, no_double: true);
print_json([get_device_info('max_work_group_size'), get_device_info('double_fp_config')]);
print_json(str_contains(json_encode(get_device_info('extensions')), 'cl_khr_fp64'));

$source = 'typedef TYPE real; kernel void put(global real *out, real x) { out[get_global_id(0)] = x * get_local_size(0); }';
$kernel = cl_create_kernel(build_program($source, '-DTYPE=float'), 'put');
cl_set_kernel_args($kernel, $out = create_buffer([0, 0], 'float'), 1.5);
cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 2);
print_json(read_buffer($out, 'float'));
print_exception(fn () => cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 2, 2));
print_exception(fn () => build_program($source, '-DTYPE=double'));
?>
--EXPECTF--
[1,0]
false
[1.5,1.5]
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_WORK_GROUP_SIZE: a work-group of 2 items is more than the kernel's limit of 1 on this device
%AOpenCL\BuildException: cl_build_program(): CL_BUILD_PROGRAM_FAILURE: %ano_double%a
