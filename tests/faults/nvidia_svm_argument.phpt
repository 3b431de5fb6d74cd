--TEST--
Null or a buffer replaces an SVM kernel argument, even if the driver unsets the argument
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../svm/svm.inc';
skip_without_svm();
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd(nvidia: true);
$queue = cl_get_default_queue();
// llvmpipe loads from a uniform address even in a branch that is not taken, so the index is per work-item
$source = 'kernel void get(global int *out, global int *in) { *out = in ? in[get_global_id(0)] : -1; }';
$kernel = cl_create_kernel(build_program($source), 'get');
$shared = cl_svm_alloc(cl_get_default_context(), CL_MEM_READ_WRITE, 4, 'int');
cl_set_kernel_args($kernel, $out = create_buffer([9], 'int'));

foreach ([$shared, null, $shared, create_buffer([5], 'int')] as $in) {
    cl_set_kernel_args($kernel, in: $in);
    cl_enqueue_nd_range_kernel($queue, $kernel, 1);
    $results[] = read_buffer($out, 'int')[0];
}
print_json($results);
?>
--EXPECT--
[0,-1,0,5]
