--TEST--
SVM that only garbage cycles reference is collected before it accumulates
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/garbage.inc';

skip_without('svm_capabilities', 'shared virtual memory');
?>
--FILE--
<?php

require __DIR__ . '/garbage.inc';

check_garbage_collection(fn () => cl_svm_alloc(cl_get_default_context(), CL_MEM_READ_WRITE, ALLOCATION_SIZE, 'uchar'));
?>
--EXPECT--
collected
