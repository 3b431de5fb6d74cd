--TEST--
Access to freed SVM throws immediately, but commands enqueued before the free still use it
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
$free_functions = [
    fn ($svm) => cl_svm_free($context, $svm),
    fn ($svm) => cl_enqueue_svm_free($queue, [$svm, create_svm([0], cl_create_command_queue($context))]),
];
foreach ($free_functions as $free) {
    $svm = create_svm([1, 2, 3]);
    $view = $svm->subarray(1);
    $copy = new HostArray(3, 'int');
    $start_event = cl_create_user_event($context);
    cl_enqueue_svm_memcpy($queue, $copy, $svm, false, [$start_event]);

    $free($svm);
    print_exception(fn () => $svm[0]);
    print_exception(fn () => $view->toArray());
    $other = create_svm([9, 9, 9], cl_create_command_queue($context));
    cl_set_user_event_status($start_event, CL_COMPLETE);
    cl_finish($queue);
    print_json($copy);
}

echo "Freeing mapped memory\n";
cl_enqueue_svm_map($queue, CL_MAP_WRITE, $other);
cl_svm_free($context, $other);
print_exception(fn () => $other[0] = 1);
?>
--EXPECT--
ValueError: The memory of this HostArray has been freed
ValueError: The memory of this HostArray has been freed
[1,2,3]
ValueError: The memory of this HostArray has been freed
ValueError: The memory of this HostArray has been freed
[1,2,3]
Freeing mapped memory
ValueError: The memory of this HostArray has been freed
