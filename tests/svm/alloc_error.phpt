--TEST--
cl_svm_alloc() rejects invalid flags, sizes, types and alignments
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/svm.inc';

skip_without_svm();
?>
--FILE--
<?php

require __DIR__ . '/svm.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();

print_exception(fn () => cl_svm_alloc($queue, 0, 4, 'int'));
print_exception(fn () => cl_svm_alloc($context, CL_MEM_USE_HOST_PTR, 4, 'int'));
print_exception(fn () => cl_svm_alloc($context, CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, 4, 'int'));
print_exception(fn () => cl_svm_alloc($context, CL_MEM_SVM_ATOMICS, 4, 'int'));
print_exception(fn () => cl_svm_alloc($context, 0, 0, 'int'));
print_exception(fn () => cl_svm_alloc($context, 0, -4, 'int'));
print_exception(fn () => cl_svm_alloc($context, 0, 6, 'int'));
print_exception(fn () => cl_svm_alloc($context, 0, 4, 'integer'));
print_exception(fn () => cl_svm_alloc($context, 0, 4, 'int', 3));
print_exception(fn () => cl_svm_alloc($context, 0, 4, 'int', 1 << 32));
print_exception(fn () => cl_svm_alloc($context, 0, PHP_INT_MAX, 'uchar'));
?>
--EXPECTF--
TypeError: cl_svm_alloc(): Argument #1 ($context) %s
ValueError: cl_svm_alloc(): Argument #2 ($flags) %s
ValueError: cl_svm_alloc(): Argument #2 ($flags) %s
ValueError: cl_svm_alloc(): Argument #2 ($flags) %s
ValueError: cl_svm_alloc(): Argument #3 ($size) %s
ValueError: cl_svm_alloc(): Argument #3 ($size) %s
ValueError: cl_svm_alloc(): Argument #4 ($type) %s
ValueError: cl_svm_alloc(): Argument #4 ($type) %s
ValueError: cl_svm_alloc(): Argument #5 ($alignment) %s
ValueError: cl_svm_alloc(): Argument #5 ($alignment) %s
OpenCL\OpenCLException: cl_svm_alloc(): CL_INVALID_BUFFER_SIZE: %s
