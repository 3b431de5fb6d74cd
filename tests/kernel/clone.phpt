--TEST--
A cloned kernel copies the arguments, and is independent afterwards
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['sum' => $kernel] = build_kernels('
    typedef int number;
    kernel void sum(global int *out, number a, int3 b, global const int *c, global int *none, local int *scratch) {
        *scratch = a + b.z + *c + (none ? 1000 : 0);
        barrier(CLK_LOCAL_MEM_FENCE);
        *out = *scratch;
    }');
$clone_without_arguments = cl_clone_kernel($kernel);
cl_set_kernel_args($kernel, null, 1, [0, 0, 20], create_buffer([300], 'int'), null, 4);
$clone = cl_clone_kernel($kernel, $code);
print_json([$code, $clone === $kernel, cl_get_kernel_info($clone, CL_KERNEL_FUNCTION_NAME)]);

cl_set_kernel_args($kernel, c: create_buffer([400], 'int'));
cl_set_kernel_args($clone, a: 2);
print_json(run_kernel($kernel));
cl_release($kernel);
print_json(run_kernel($clone));
print_exception(fn () => run_kernel($clone_without_arguments));
?>
--EXPECTF--
[0,false,"sum"]
[421]
[322]
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_KERNEL_ARGS: argument 1 (%s a) of kernel sum is not set
