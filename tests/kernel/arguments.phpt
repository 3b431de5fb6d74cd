--TEST--
Arguments convert to their declared types, and are set by position, by name or both
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['echo' => $kernel] = build_kernels('
    kernel void echo(global float4 *out, const float values, unsigned int type, signed char c, long int d) {
        *out = (float4)(values, type, c, d);
    }');
cl_set_kernel_args($kernel, null, 1, 2.0, '-3', true);
print_json(run_kernel($kernel, 'float4'));

cl_set_kernel_args($kernel, null, '0.5', d: 8, type: '1e3');
print_json(run_kernel($kernel, 'float4'));

$number = 7;
cl_set_kernel_args($kernel, ...['values' => &$number]);
cl_set_kernel_arg($kernel, 2, 6, 'uint');
cl_set_kernel_arg(kernel: $kernel, value: 5, arg: 'c');
$number = 0;
print_json(run_kernel($kernel, 'float4'));

echo "Each launch uses the values that were set when it was enqueued\n";
$outputs = [];
foreach ([1, 2, 3] as $value) {
    cl_set_kernel_args($kernel, $outputs[] = create_buffer([[0, 0, 0, 0]], 'float4'), $value);
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
}
print_json(array_map(fn ($out) => read_buffer($out, 'float')[0], $outputs));
?>
--EXPECT--
[[1.0,2.0,-3.0,1.0]]
[[0.5,1000.0,-3.0,8.0]]
[[7.0,6.0,5.0,8.0]]
Each launch uses the values that were set when it was enqueued
[1.0,2.0,3.0]
