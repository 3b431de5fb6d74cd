--TEST--
cl_svm_alloc() throws for a kind of memory that the device lacks
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../faults/faults.inc';

use_fault_icd(coarse_svm: true);
$context = cl_get_default_context();

print_exception(fn () => cl_svm_alloc($context, CL_MEM_SVM_FINE_GRAIN_BUFFER, 4, 'int'));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_svm_alloc(): CL_INVALID_OPERATION: %s
