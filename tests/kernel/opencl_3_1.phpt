--TEST--
On OpenCL 3.1 a local argument may have size 0, and kernels may use OpenCL C 3.1
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('version') < 'OpenCL 3.1') {
    die('skip the device has no OpenCL 3.1');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$source = 'kernel void multiply(global uint *x, local uint *scratch) { *x = dot_4x8packed_uu_uint(*x, 0x01010101); }';
$kernel = cl_create_kernel(build_program($source, '-cl-std=CL3.1'), 'multiply');
$buffer = create_buffer([0x01020304], 'uint');
cl_set_kernel_args($kernel, $buffer, 0);
cl_enqueue_nd_range_kernel(cl_get_default_queue(), cl_clone_kernel($kernel), 1);
print_json(read_buffer($buffer, 'uint'));
print_exception(fn () => cl_set_kernel_arg($kernel, 'scratch', -1));
?>
--EXPECTF--
[10]
ValueError: cl_set_kernel_arg(): argument 1 (%s scratch) of kernel multiply must be a size of at least 0 bytes, -1 given
