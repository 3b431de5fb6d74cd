--TEST--
A kernel takes only SVM of its context that is aligned, unmapped and not freed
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
$svm = create_svm([1, 2]);
$foreign = create_svm([1], cl_create_command_queue(cl_create_context(get_device())));
print_exception(fn () => cl_set_kernel_arg_svm_pointer($kernel, 'a', new HostArray(1, 'int')));
print_exception(fn () => cl_set_kernel_arg_svm_pointer($kernel, 'a', $foreign));
print_exception(fn () => cl_set_kernel_arg_svm_pointer($kernel, 'n', $svm));
print_exception(fn () => cl_set_kernel_arg_svm_pointer($kernel, 2, $svm));
print_exception(fn () => cl_set_kernel_arg($kernel, 'a', $svm->view('uchar')->subarray(1)));

cl_set_kernel_args($kernel, $svm, 5);
cl_enqueue_svm_map($queue, CL_MAP_WRITE, $svm);
print_exception(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, 1));
cl_enqueue_svm_unmap($queue, $svm);
cl_svm_free($context, $svm);
print_exception(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, 1));
?>
--EXPECTF--
%sError: cl_set_kernel_arg_svm_pointer(): %s
%sError: cl_set_kernel_arg_svm_pointer(): %s
%sError: cl_set_kernel_arg_svm_pointer(): %s
ValueError: cl_set_kernel_arg_svm_pointer(): Argument #2 ($arg) %s
%sError: cl_set_kernel_arg(): %s
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_OPERATION: %s
ValueError: The memory of this HostArray has been freed
