--TEST--
cl_enqueue_svm_memcpy() copies between SVM, plain arrays and strings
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
$svm = create_svm([1, 2, 3, 4]);
$other = create_svm([0, 0, 0, 0]);
cl_enqueue_svm_memcpy($queue, $other->subarray(1), $svm->subarray(2), false);
cl_enqueue_svm_memcpy($queue, $other, HostArray::from([9], 'int'), false);
cl_enqueue_svm_memcpy($queue, $other, '');
print_json(read_svm($other));

cl_enqueue_svm_memcpy($queue, $svm->subarray(2), $svm->subarray(0, 2));
$plain = (new HostArray(5, 'int'))->fill(-1);
cl_enqueue_svm_memcpy($queue, $plain, $svm, blocking: false);
print_json($plain);

$start_event = cl_create_user_event($context);
cl_enqueue_svm_memcpy($queue, $svm, pack('l*', 5, 6), false, [$start_event]);
$overwrites_a_freed_string = pack('l*', 0, 0);
cl_set_user_event_status($start_event, CL_COMPLETE);
print_json(read_svm($svm));
?>
--EXPECT--
[9,3,4,0]
[1,2,1,2,-1]
[5,6,1,2]
