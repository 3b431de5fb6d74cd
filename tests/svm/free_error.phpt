--TEST--
Only SVM of the same context can be freed, only once, and commands reject it afterwards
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

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$svm = create_svm([1, 2]);
print_exception(fn () => cl_svm_free($context, new HostArray(2, 'int')));
print_exception(fn () => cl_svm_free(cl_create_context(get_device()), $svm));
print_exception(fn () => cl_enqueue_svm_free($queue, [$svm, null]));
print_exception(fn () => cl_enqueue_svm_free($queue, [$svm, new HostArray(2, 'int')]));
print_exception(fn () => cl_enqueue_svm_free($queue, [$svm], [null]));
print_json(read_svm($svm));

cl_svm_free($context, $svm);
print_exception(fn () => cl_svm_free($context, $svm));
print_exception(fn () => cl_enqueue_svm_free($queue, [$svm]));
print_exception(fn () => cl_enqueue_svm_map($queue, CL_MAP_READ, $svm));
print_exception(fn () => cl_enqueue_svm_mem_fill($queue, $svm, 'x'));
print_exception(fn () => cl_enqueue_svm_memcpy($queue, new HostArray(2, 'int'), $svm));
?>
--EXPECTF--
ValueError: cl_svm_free(): Argument #2 ($svm) %s
ValueError: cl_svm_free(): Argument #2 ($svm) %s
TypeError: cl_enqueue_svm_free(): Argument #2 ($svm_arrays) %s
ValueError: cl_enqueue_svm_free(): Argument #2 ($svm_arrays) %s
TypeError: cl_enqueue_svm_free(): Argument #3 ($wait_for) %s
[1,2]
ValueError: cl_svm_free(): Argument #2 ($svm) %s
ValueError: cl_enqueue_svm_free(): Argument #2 ($svm_arrays) %s
ValueError: cl_enqueue_svm_map(): Argument #3 ($svm) %s
ValueError: cl_enqueue_svm_mem_fill(): Argument #2 ($svm) %s
ValueError: %s
