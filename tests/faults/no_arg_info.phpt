--TEST--
Without kernel argument info, setting an argument requires an explicit type
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd(no_arg_info: true);
$source = 'kernel void put(global int *out, short value, local int *spare) { *spare = value; *out = *spare; }';
$kernel = cl_create_kernel(build_program($source), 'put');
$out = create_buffer([0], 'int');

print_exception(fn () => cl_set_kernel_arg($kernel, 1, 7));
print_exception(fn () => cl_set_kernel_args($kernel, $out));
print_exception(fn () => cl_set_kernel_args($kernel, value: 7));
print_exception(fn () => cl_get_kernel_arg_info($kernel, 0, CL_KERNEL_ARG_NAME));
print_json(cl_get_kernel_arg_info($kernel, 0)['type_name']);

cl_set_kernel_arg($kernel, 0, $out, 'int*');
cl_set_kernel_arg($kernel, 1, 7, 'short');
cl_set_kernel_arg($kernel, 2, 4, 'local');
cl_enqueue_nd_range_kernel(cl_get_default_queue(), cl_clone_kernel($kernel), 1);
print_json(read_buffer($out, 'int'));
?>
--EXPECTF--
ValueError: cl_set_kernel_arg(): argument 1 of kernel put has a type that the driver does not report; pass it as $type to cl_set_kernel_arg()
ValueError: cl_set_kernel_args(): argument 0 of kernel put has a type that the driver does not report; pass it as $type to cl_set_kernel_arg()
ValueError: cl_set_kernel_args(): %smust be an index, since the driver has no names for kernel put
OpenCL\OpenCLException: cl_get_kernel_arg_info(): CL_KERNEL_ARG_INFO_NOT_AVAILABLE: %s
null
[7]
