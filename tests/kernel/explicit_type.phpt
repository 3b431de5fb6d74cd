--TEST--
$type specifies the argument types of a kernel from a binary, for which a driver may report none
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

$source = '
    typedef float real;
    struct range { int low, high; };
    kernel void sum(global float *out, real a, short2 b, struct range c, local float *scratch, global int *d) {
        // llvmpipe loads from a uniform address even in a branch that is not taken, so the index is per work-item
        *scratch = a + b.y + c.high + (d ? d[get_global_id(0)] : 0);
        barrier(CLK_LOCAL_MEM_FENCE);
        *out = *scratch;
    }';
$binaries = cl_get_program_info(build_program($source), CL_PROGRAM_BINARIES);
$program = cl_create_program_with_binary(cl_get_default_context(), null, $binaries);
cl_build_program($program);
$kernel = cl_create_kernel($program, 'sum');

echo "Without the source, a typedef is never guessed\n";
print_exception(fn () => cl_set_kernel_arg($kernel, 1, 0.5));
print_exception(fn () => cl_set_kernel_arg($kernel, 1, 'half', 'float'));

cl_set_kernel_arg($kernel, 1, 0.5, 'float');
cl_set_kernel_arg($kernel, 2, [0, 1], 'short2');
cl_set_kernel_arg($kernel, 3, pack('l2', 0, 20), 'struct');
cl_set_kernel_arg($kernel, 4, 4, 'local');
cl_set_kernel_arg($kernel, 5, create_buffer([300], 'int'), 'int*');
print_json(run_kernel($kernel, 'float'));
cl_set_kernel_arg($kernel, 5, null, 'int*');
print_json(run_kernel(cl_clone_kernel($kernel), 'float'));
?>
--EXPECTF--
Without the source, a typedef is never guessed
ValueError: cl_set_kernel_arg(): argument 1 %Sof kernel sum has a type that the driver does not report; pass it as $type to cl_set_kernel_arg()
ValueError: cl_set_kernel_arg(): argument 1 %Sof kernel sum must be a number for float, "half" given
[321.5]
[21.5]
