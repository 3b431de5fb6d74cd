--TEST--
SVM and its views are kernel arguments, which the kernel keeps alive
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
    kernel void add(global int *to, global const int *from) {
        to[get_global_id(0)] += from ? from[get_global_id(0)] : -1;
    }
    CL;
$kernel = cl_create_kernel(build_program($source), 'add');
$svm = create_svm([1, 2, 3, 4]);

cl_set_kernel_args($kernel, $svm, create_svm([10, 20, 30, 40]));
$other = create_svm([0, 0, 0, 0]);
cl_enqueue_nd_range_kernel($queue, $kernel, 4);
print_json(read_svm($svm));

cl_set_kernel_arg_svm_pointer($kernel, 'to', $svm->subarray(2));
cl_set_kernel_arg_svm_pointer($kernel, 1, $svm->view('uchar')->subarray(0, 8));
cl_enqueue_nd_range_kernel($queue, $kernel, 2);
print_json(read_svm($svm));

cl_set_kernel_arg_svm_pointer($kernel, 'from', null);
cl_enqueue_nd_range_kernel($queue, $kernel, 2);
print_json(read_svm($svm));

echo "A buffer replaces the SVM argument\n";
cl_set_kernel_args($kernel, $buffer = create_buffer([100], 'int'), $svm);
cl_enqueue_nd_range_kernel($queue, $kernel, 1);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECT--
[11,22,33,44]
[11,22,44,66]
[11,22,43,65]
A buffer replaces the SVM argument
[111]
