--TEST--
cl_enqueue_svm_mem_fill() repeats a pattern over SVM or a view of it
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
$svm = create_svm([0, 0, 0, 0, 0, 0]);
cl_enqueue_svm_mem_fill($queue, $svm, HostArray::from([[1, 2]], 'int2'));
cl_enqueue_svm_mem_fill($queue, $svm->subarray(3, 2), "\xff");
cl_enqueue_svm_mem_fill($queue, $svm->subarray(1, 0), "\xff");
print_json(read_svm($svm));
?>
--EXPECT--
[1,2,1,-1,-1,2]
