--TEST--
cl_enqueue_svm_migrate_mem() rejects other memory and unknown flags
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

use OpenCL\HostArray;

require __DIR__ . '/svm.inc';

$queue = cl_get_default_queue();

print_exception(fn () => cl_enqueue_svm_migrate_mem($queue, [create_buffer([1], 'int')]));
print_exception(fn () => cl_enqueue_svm_migrate_mem($queue, [new HostArray(1, 'int')]));
print_exception(fn () => cl_enqueue_svm_migrate_mem($queue, [create_svm([1])], 64));
?>
--EXPECTF--
TypeError: cl_enqueue_svm_migrate_mem(): Argument #2 ($svm_arrays) %s
ValueError: cl_enqueue_svm_migrate_mem(): Argument #2 ($svm_arrays) %s
ValueError: cl_enqueue_svm_migrate_mem(): Argument #3 ($flags) %s
