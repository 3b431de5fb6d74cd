--TEST--
A global or constant pointer takes a buffer or null, also through a typedef
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['first' => $kernel] = build_kernels('
    typedef global const int *numbers;
    kernel void first(global int4 *out, global int *a, constant int *b, numbers c, global void *d) {
        // llvmpipe loads from a uniform address even in a branch that is not taken, so the index is per work-item
        size_t i = get_global_id(0);
        *out = (int4)(a ? a[i] : -1, b ? b[i] : -1, c ? c[i] : -1, d ? ((global int *) d)[i] : -1);
    }');
cl_set_kernel_args($kernel, null, ...array_map(fn ($number) => create_buffer([$number], 'int'), [1, 2, 3, 4]));
print_json(run_kernel($kernel, 'int4'));
cl_set_kernel_args($kernel, a: null, c: null);
print_json(run_kernel($kernel, 'int4'));
cl_set_kernel_args($kernel, a: create_buffer([5], 'int'), b: null, d: null);
print_json(run_kernel($kernel, 'int4'));
?>
--EXPECT--
[[1,2,3,4]]
[[-1,2,-1,4]]
[[5,-1,-1,-1]]
