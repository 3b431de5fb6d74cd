--TEST--
cl_set_kernel_exec_info() rejects unknown names and other memory, and a launch rejects freed memory
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/svm.inc';

skip_without_svm();
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/svm.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('kernel void set(global int *a, long n) { *a = n; }'), 'set');
print_exception(fn () => cl_set_kernel_exec_info($queue, CL_KERNEL_EXEC_INFO_SVM_PTRS, []));
print_exception(fn () => cl_set_kernel_exec_info($kernel, CL_KERNEL_NUM_ARGS, true));
print_exception(fn () => cl_set_kernel_exec_info($kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, true));
print_exception(fn () => cl_set_kernel_exec_info($kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, [1]));
print_exception(fn () => cl_set_kernel_exec_info($kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, [new HostArray(1, 'int')]));
print_exception(fn () => cl_set_kernel_exec_info($kernel, CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, []));

cl_set_kernel_args($kernel, create_buffer([0], 'int'), 5);
cl_set_kernel_exec_info($kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, [$svm = create_svm([1])]);
cl_svm_free($context, $svm);
print_exception(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, 1));
?>
--EXPECTF--
TypeError: cl_set_kernel_exec_info(): Argument #1 ($kernel) %s
ValueError: cl_set_kernel_exec_info(): Argument #2 ($name) %s
TypeError: cl_set_kernel_exec_info(): Argument #3 ($value) %s
TypeError: cl_set_kernel_exec_info(): Argument #3 ($value) %s
ValueError: cl_set_kernel_exec_info(): Argument #3 ($value) %s
TypeError: cl_set_kernel_exec_info(): Argument #3 ($value) %s
ValueError: The memory of this HostArray has been freed
