--TEST--
The host can access coarse-grained memory only within a mapped range and as the map flags allow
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
$svm = cl_svm_alloc($context, CL_MEM_READ_WRITE, 16, 'int');
print_json([count($svm), $svm->type, $svm->byteSize]);
print_exception(fn () => $svm[0]);

cl_enqueue_svm_map($queue, CL_MAP_READ | CL_MAP_WRITE, $svm);
print_json($svm);
$svm[1] = 5;
cl_enqueue_svm_unmap($queue, $svm);
print_exception(fn () => $svm[1] = 6);

cl_enqueue_svm_map($queue, CL_MAP_READ, $svm, blocking: false);
print_json($svm);
print_exception(fn () => $svm[1] = 6);
cl_enqueue_svm_unmap($queue, $svm);

echo "A subrange\n";
$tail = $svm->subarray(2);
cl_enqueue_svm_map($queue, CL_MAP_WRITE_INVALIDATE_REGION, $tail);
$tail->fill(7);
$svm[3] = 8;
print_exception(fn () => $svm[1]);
print_exception(fn () => $svm->toArray());
cl_enqueue_svm_unmap($queue, $tail);
print_json(read_svm($svm));
?>
--EXPECT--
[4,"int",16]
ValueError: The memory of this HostArray is not mapped; call cl_enqueue_svm_map() first
[0,0,0,0]
ValueError: The memory of this HostArray is not mapped; call cl_enqueue_svm_map() first
[0,5,0,0]
ValueError: The memory of this HostArray is mapped for reading only; add CL_MAP_WRITE
A subrange
ValueError: The memory of this HostArray is not mapped; call cl_enqueue_svm_map() first
ValueError: The memory of this HostArray is not mapped; call cl_enqueue_svm_map() first
[0,5,7,8]
