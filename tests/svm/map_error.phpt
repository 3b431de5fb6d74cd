--TEST--
SVM maps and unmaps must be paired, and the device cannot use memory that is mapped for writing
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
$svm = create_svm([1, 2]);
print_exception(fn () => cl_enqueue_svm_map($queue, 0, $svm));
print_exception(fn () => cl_enqueue_svm_map($queue, CL_MAP_READ, new HostArray(2, 'int')));
print_exception(fn () => cl_enqueue_svm_map(cl_create_command_queue(cl_create_context(get_device())), CL_MAP_READ, $svm));
print_exception(fn () => cl_enqueue_svm_unmap($queue, new HostArray(2, 'int')));
print_exception(fn () => cl_enqueue_svm_unmap($queue, $svm));

cl_enqueue_svm_map($queue, CL_MAP_WRITE, $svm);
print_exception(fn () => cl_enqueue_svm_map($queue, CL_MAP_READ, $svm->subarray(1)));
print_exception(fn () => cl_enqueue_svm_unmap($queue, $svm->subarray(1)));
print_exception(fn () => cl_enqueue_svm_mem_fill($queue, $svm->subarray(1), 'x'));
cl_enqueue_svm_unmap($queue, $svm);

print_exception(fn () => cl_enqueue_write_buffer($queue, create_buffer([0, 0], 'int'), $svm));
print_json(read_svm($svm));
?>
--EXPECTF--
ValueError: cl_enqueue_svm_map(): Argument #2 ($flags) %s
ValueError: cl_enqueue_svm_map(): Argument #3 ($svm) %s
ValueError: cl_enqueue_svm_map(): Argument #3 ($svm) %s
ValueError: cl_enqueue_svm_unmap(): Argument #2 ($svm) %s
ValueError: cl_enqueue_svm_unmap(): Argument #2 ($svm) %s
ValueError: cl_enqueue_svm_map(): Argument #3 ($svm) %s
ValueError: cl_enqueue_svm_unmap(): Argument #2 ($svm) %s
OpenCL\OpenCLException: cl_enqueue_svm_mem_fill(): CL_INVALID_OPERATION: %s
ValueError: The memory of this HostArray is not mapped; call cl_enqueue_svm_map() first
[1,2]
