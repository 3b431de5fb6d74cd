--TEST--
A launch whose work-group count overflows PoCL's counter throws instead of skipping work-groups
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/drivers.inc';

skip_without_pocl();
?>
--FILE--
<?php

require __DIR__ . '/drivers.inc';

$kernel = cl_create_kernel(build_program('kernel void mark(global int *out) { *out = 1; }'), 'mark');
cl_set_kernel_args($kernel, $out = create_buffer([0], 'int'));
foreach ([[1 << 32, 1], [[1 << 17, 1 << 16], [2, 1]]] as $sizes) {
    print_exception(fn () => cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, ...$sizes));
}
print_json(read_buffer($out, 'int'));
?>
--EXPECTF--
OpenCL\OpenCLException: %s: CL_INVALID_GLOBAL_WORK_SIZE: the driver runs at most 4294967295 work-groups; use a larger local size
OpenCL\OpenCLException: %s: CL_INVALID_GLOBAL_WORK_SIZE: the driver runs at most 4294967295 work-groups; use a larger local size
[0]
