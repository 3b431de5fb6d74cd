--TEST--
A kernel without parameters builds, even if the compiler fails on it with -cl-kernel-arg-info
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd(nvidia: true);
$kernel = cl_create_kernel(build_program('kernel void NAME() {}', '-DNAME=idle'), 'idle');
cl_wait_for_events([cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1)]);
print_json(cl_get_kernel_info($kernel, CL_KERNEL_NUM_ARGS));
?>
--EXPECT--
0
