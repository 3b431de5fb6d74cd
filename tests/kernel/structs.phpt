--TEST--
A struct argument requires exactly its size in bytes, as a string or a HostArray
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['echo' => $kernel] = build_kernels('
    typedef struct { char tag; float3 position; float mass; } body;
    struct range { int low, high; };
    union word { uint number; uchar bytes[4]; };
    kernel void echo(global float *out, body b, struct range r, union word w) {
        vstore8((float8)(b.tag, b.position, b.mass, r.low, r.high, w.bytes[1]), 0, out);
    }');
$bodies = new HostArray(2, ['tag' => 'char', 'position' => 'float3', 'mass' => 'float']);
$bodies[1] = ['tag' => -1, 'position' => [2, 3, 4], 'mass' => 0.5];
cl_set_kernel_args($kernel, null, $bodies->subarray(1), pack('l2', 6, 7), HostArray::from([0x800], 'uint'));
$bodies->view('uchar')->fill(0);

print_exception(fn () => cl_set_kernel_args($kernel, b: $bodies));
print_exception(fn () => cl_set_kernel_args($kernel, r: pack('l', 6)));
print_exception(fn () => cl_set_kernel_args($kernel, r: ''));
print_exception(fn () => cl_set_kernel_arg($kernel, 'r', 'too many bytes', 'struct'));
print_exception(fn () => cl_set_kernel_args($kernel, r: ['low' => 6, 'high' => 7]));
print_exception(fn () => cl_set_kernel_args($kernel, w: 8));
print_json(run_kernel($kernel, 'float', 8));
?>
--EXPECTF--
ValueError: cl_set_kernel_args(): argument 1 (%s b) of kernel echo must have 48 bytes, 96 given
ValueError: cl_set_kernel_args(): argument 2 (struct range r) of kernel echo must have 8 bytes, 4 given
ValueError: cl_set_kernel_args(): argument 2 (struct range r) of kernel echo must have 8 bytes, 0 given
ValueError: cl_set_kernel_arg(): argument 2 (struct range r) of kernel echo must have 8 bytes, 14 given
TypeError: cl_set_kernel_args(): argument 2 (struct range r) of kernel echo must be the struct's bytes, as a string or HostArray, array given
TypeError: cl_set_kernel_args(): argument 3 (union word w) of kernel echo must be the struct's bytes, as a string or HostArray, int given
[-1.0,2.0,3.0,4.0,0.5,6.0,7.0,8.0]
