--TEST--
Without a local size, a kernel runs with its reqd_work_group_size
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['sizes' => $kernel] = build_kernels('
    __attribute__((reqd_work_group_size(2, 3, 1)))
    kernel void sizes(global int2 *out) {
        if (get_global_id(0) + get_global_id(1) == 0) {
            *out = (int2)(get_local_size(0), get_local_size(1));
        }
    }');
foreach ([null, [2, 3]] as $local) {
    cl_set_kernel_args($kernel, $out = create_buffer([0, 0], 'int'));
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, [4, 6], $local);
    print_json(read_buffer($out, 'int'));
}
?>
--EXPECT--
[2,3]
[2,3]
