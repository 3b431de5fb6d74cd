--TEST--
An info query that fails with CL_OUT_OF_HOST_MEMORY throws, and caches no incorrect value
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd(only: 'clGetPlatformInfo', call: 3);
print_exception(cl_get_platform_ids(...));
fail_next_call('clGetDeviceInfo');
print_exception(cl_get_device_ids(...));
[$device] = cl_get_device_ids();
fail_next_call('clGetDeviceInfo');
print_exception(cl_get_default_context(...));
fail_next_call();
print_exception(fn () => cl_get_device_info($device));

$program = build_program('kernel void put(global int *out, int value) { *out = value; }');
foreach (['clGetKernelArgInfo', 'clGetKernelWorkGroupInfo', 'clGetProgramInfo'] as $call) {
    fail_next_call($call);
    print_exception(fn () => cl_create_kernels_in_program($program));
}

cl_set_kernel_args($kernel = cl_create_kernel($program, 'put'), out: $out = create_buffer([0], 'int'), value: 7);
cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
print_json(read_buffer($out, 'int'));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_get_platform_ids(): CL_OUT_OF_HOST_MEMORY: %s
OpenCL\OpenCLException: cl_get_device_ids(): CL_OUT_OF_HOST_MEMORY: %s
OpenCL\OpenCLException: cl_get_default_context(): CL_OUT_OF_HOST_MEMORY: %s
OpenCL\OpenCLException: cl_get_device_info(): CL_OUT_OF_HOST_MEMORY: %s
OpenCL\OpenCLException: cl_create_kernels_in_program(): CL_OUT_OF_HOST_MEMORY: %s
OpenCL\OpenCLException: cl_create_kernels_in_program(): CL_OUT_OF_HOST_MEMORY: %s
OpenCL\OpenCLException: cl_create_kernels_in_program(): CL_OUT_OF_HOST_MEMORY: %s
[7]
