--TEST--
Fine-grained memory needs no map, and host access waits for the kernel
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/svm.inc';

skip_without_svm(fine: true);
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/svm.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('kernel void add(global int *a, int n) { a[get_global_id(0)] += n; }'), 'add');
$svm = cl_svm_alloc($context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, 12, 'int');
print_json($svm);
$svm[1] = 5;
cl_set_kernel_args($kernel, $svm, 10);
cl_enqueue_nd_range_kernel($queue, $kernel, 3);
print_json($svm);

$start_event = cl_create_user_event($context);
cl_enqueue_nd_range_kernel($queue, $kernel, 3, wait_for: [$start_event]);
print_exception(fn () => $svm[0]);
cl_set_user_event_status($start_event, CL_COMPLETE);
print_json($svm);

echo "Mapping fine-grained memory works too\n";
print_json(read_svm($svm));
var_dump($svm[1]);
?>
--EXPECTF--
[0,0,0]
[10,15,10]
OpenCL\OpenCLException: CL_INVALID_OPERATION: this would wait forever, %s
[20,25,20]
Mapping fine-grained memory works too
[20,25,20]
int(25)
