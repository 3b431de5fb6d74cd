--TEST--
cl_enqueue_svm_mem_fill() rejects non-SVM memory, and a size or offset that is not a multiple of the pattern size
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/svm.inc';

skip_without_svm();
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/svm.inc';

$queue = cl_get_default_queue();
$svm = create_svm([1, 2, 3]);
print_exception(fn () => cl_enqueue_svm_mem_fill($queue, new HostArray(3, 'int'), 'x'));
print_exception(fn () => cl_enqueue_svm_mem_fill($queue, $svm, 'abc'));
print_exception(fn () => cl_enqueue_svm_mem_fill($queue, $svm, 'abcdefgh'));
print_exception(fn () => cl_enqueue_svm_mem_fill($queue, $svm->subarray(1), 'abcdefgh'));
print_json(read_svm($svm));
?>
--EXPECTF--
ValueError: cl_enqueue_svm_mem_fill(): Argument #2 ($svm) %s
ValueError: cl_enqueue_svm_mem_fill(): Argument #3 ($pattern) %s
ValueError: cl_enqueue_svm_mem_fill(): Argument #3 ($pattern) %s
ValueError: cl_enqueue_svm_mem_fill(): Argument #3 ($pattern) %s
[1,2,3]
