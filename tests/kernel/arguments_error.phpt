--TEST--
The error for an invalid argument quotes its declaration, and the old value is kept
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['add' => $kernel] = build_kernels('
    kernel void add(global long *out, uchar small, long large, float3 point) { *out = small + large + point.z; }');
cl_set_kernel_args($kernel, null, 1, 20, [0, 0, 300]);

print_exception(fn () => cl_set_kernel_arg($kernel, 'small', 256));
print_exception(fn () => cl_set_kernel_arg($kernel, 'small', null));
print_exception(fn () => cl_set_kernel_args($kernel, large: 1.5));
print_exception(fn () => cl_set_kernel_args($kernel, large: create_buffer([1], 'long')));
print_exception(fn () => cl_set_kernel_args($kernel, point: 1.0));
print_exception(fn () => cl_set_kernel_args($kernel, point: pack('g3', 1, 2, 3)));
print_exception(fn () => cl_set_kernel_args($kernel, point: [1, 2, 3, 4]));
print_exception(fn () => cl_set_kernel_args($kernel, point: [1, 2, 'z']));

echo "Positions, names and types\n";
print_exception(fn () => cl_set_kernel_arg($kernel, 4, 1));
print_exception(fn () => cl_set_kernel_arg($kernel, -1, 1));
print_exception(fn () => cl_set_kernel_arg($kernel, (1 << 32) + 1, 1));
print_exception(fn () => cl_set_kernel_arg($kernel, 'tiny', 1));
print_exception(fn () => cl_set_kernel_args($kernel, tiny: 1));
print_exception(fn () => cl_set_kernel_args($kernel, null, 1, 2, [1, 2, 3], 4));
print_exception(fn () => cl_set_kernel_args($kernel, null, out: null));
print_exception(fn () => cl_set_kernel_arg($kernel, 'large', 1, 'int'));
print_exception(fn () => cl_set_kernel_arg($kernel, 'large', 1, 'integer'));
print_exception(fn () => cl_set_kernel_args(null));
print_json(run_kernel($kernel, 'long'));
?>
--EXPECTF--
ValueError: cl_set_kernel_arg(): argument 1 (uchar small) of kernel add must fit uchar (an integer from 0 to 255), 256 given
TypeError: cl_set_kernel_arg(): argument 1 (uchar small) of kernel add must be a number for uchar, null given
ValueError: cl_set_kernel_args(): argument 2 (long large) of kernel add must fit long (%s), 1.5 given
TypeError: cl_set_kernel_args(): argument 2 (long large) of kernel add must be a number for long, cl_mem resource given
TypeError: cl_set_kernel_args(): argument 3 (float3 point) of kernel add must be an array for float3, 1.0 given
TypeError: cl_set_kernel_args(): argument 3 (float3 point) of kernel add must be an array for float3, "%s" given
ValueError: cl_set_kernel_args(): argument 3 (float3 point) of kernel add must have 3 components for float3, 4 given
ValueError: cl_set_kernel_args(): argument 3 (float3 point) of kernel add at [2] must be a number for float, "z" given
Positions, names and types
ValueError: cl_set_kernel_arg(): Argument #2 ($arg) is out of range: kernel add has 4 parameters, and none at index 4
ValueError: cl_set_kernel_arg(): Argument #2 ($arg) is out of range: kernel add has 4 parameters, and none at index -1
ValueError: cl_set_kernel_arg(): Argument #2 ($arg) is out of range: kernel add has 4 parameters, and none at index 4294967297
ValueError: cl_set_kernel_arg(): Argument #2 ($arg) names "tiny", which is not a parameter of kernel add(out, small, large, point)
ValueError: cl_set_kernel_args(): %s "tiny", which is not a parameter of kernel add(out, small, large, point)
ArgumentCountError: cl_set_kernel_args(): kernel add has 4 parameters, 5 values given
ValueError: cl_set_kernel_args(): argument 0 (long* out) of kernel add is given both by position and by name
ValueError: cl_set_kernel_arg(): argument 2 (long large) of kernel add is not of the type that was given for it
ValueError: cl_set_kernel_arg(): Argument #4 ($type) must name a scalar, vector, pointer or image type, %s
TypeError: cl_set_kernel_args(): Argument #1 ($kernel) must be a cl_kernel resource, null given
[321]
