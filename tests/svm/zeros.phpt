--TEST--
New SVM never exposes the contents of freed memory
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

foreach ([3, 1000, 70001] as $size) {
    $dirty = cl_svm_alloc($context, CL_MEM_READ_WRITE, $size, 'uchar');
    cl_enqueue_svm_mem_fill($queue, $dirty, "\xff");
    cl_finish($queue);
    unset($dirty);
    print_json((object) array_count_values(read_svm(cl_svm_alloc($context, CL_MEM_READ_ONLY, $size, 'uchar', 64))));
}
?>
--EXPECT--
{"0":3}
{"0":1000}
{"0":70001}
