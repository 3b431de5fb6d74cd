--TEST--
cl_enqueue_svm_memcpy() rejects a source that is too large or overlaps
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
print_exception(fn () => cl_enqueue_svm_memcpy($queue, 'text', $svm));
print_exception(fn () => cl_enqueue_svm_memcpy($queue, $svm, new HostArray(4, 'int')));
print_exception(fn () => cl_enqueue_svm_memcpy($queue, $svm->subarray(2), 'abcde'));
print_exception(fn () => cl_enqueue_svm_memcpy($queue, $svm->subarray(1), $svm->subarray(0, 2)));
print_exception(fn () => cl_enqueue_svm_memcpy($queue, $svm, create_svm([0], cl_create_command_queue(cl_create_context(get_device())))));
print_json(read_svm($svm));
?>
--EXPECTF--
TypeError: cl_enqueue_svm_memcpy(): Argument #2 ($dst) %s
ValueError: cl_enqueue_svm_memcpy(): Argument #3 ($src) %s
ValueError: cl_enqueue_svm_memcpy(): Argument #3 ($src) %s
OpenCL\OpenCLException: cl_enqueue_svm_memcpy(): CL_MEM_COPY_OVERLAP: %s
ValueError: The memory of this HostArray is not mapped; call cl_enqueue_svm_map() first
[1,2,3]
