--TEST--
A kernel dereferences a pointer into SVM that its exec info lists, and keeps that memory alive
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

require __DIR__ . '/svm.inc';

$queue = cl_get_default_queue();
$source = <<<'CL'
    kernel void link(global ulong *slot, global int *target) { *slot = (ulong) target; }
    kernel void follow(global ulong *slot, global int *result) { *result = ((global int *) *slot)[1]; }
    CL;
['link' => $link, 'follow' => $follow] = cl_create_kernels_in_program(build_program($source));
$slot = create_svm([0, 0]);
$target = create_svm([41, 42]);
cl_set_kernel_args($link, $slot->view('ulong'), $target);
cl_enqueue_nd_range_kernel($queue, $link, 1);
cl_finish($queue);

cl_set_kernel_exec_info($follow, CL_KERNEL_EXEC_INFO_SVM_PTRS, [$target]);
unset($link, $target);
$other = create_svm([0, 0]);
cl_set_kernel_args($follow, $slot->view('ulong'), $result = create_buffer([0], 'int'));
cl_enqueue_nd_range_kernel($queue, $follow, 1);
print_json(read_buffer($result, 'int'));
?>
--EXPECT--
[42]
