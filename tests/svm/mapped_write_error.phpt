--TEST--
A command cannot write coarse-grained memory that is mapped for reading
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_without('svm_capabilities', 'shared virtual memory');
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$svm = cl_svm_alloc(cl_get_default_context(), CL_MEM_READ_WRITE, 4, 'uchar');
cl_enqueue_svm_map($queue, CL_MAP_READ, $svm);
print_exception(fn () => cl_enqueue_svm_mem_fill($queue, $svm, 'Y'));
cl_enqueue_svm_memcpy($queue, $copy = OpenCL\HostArray::from([1, 1, 1, 1], 'uchar'), $svm);
print_json([$svm, $copy]);
?>
--EXPECT--
OpenCL\OpenCLException: cl_enqueue_svm_mem_fill(): CL_INVALID_OPERATION: the shared memory is mapped, and this command may write it; call cl_enqueue_svm_unmap() first
[[0,0,0,0],[0,0,0,0]]
