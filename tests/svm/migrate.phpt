--TEST--
SVM keeps its contents when it migrates
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/svm.inc';

skip_without_svm();
if (get_device_info('version') < 'OpenCL 2.1') {
    die('skip the device has no OpenCL 2.1');
}
?>
--FILE--
<?php

require __DIR__ . '/svm.inc';

$queue = cl_get_default_queue();
$first = create_svm([1, 2, 3]);
$second = create_svm([4]);
$event = cl_enqueue_svm_migrate_mem($queue, [$first, $second]);
cl_wait_for_events([cl_enqueue_svm_migrate_mem($queue, [$first->subarray(1)], CL_MIGRATE_MEM_OBJECT_HOST, [$event])]);
print_json(read_svm($first));
print_json(read_svm($second));
?>
--EXPECT--
[1,2,3]
[4]
