--TEST--
Typedefs are resolved in a program that is built with warnings as errors
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

$source = 'typedef float real; kernel void echo(global float *out, real x) { *out = x; }';
['echo' => $kernel] = build_kernels($source, '-Werror -cl-std=CL1.2');
cl_set_kernel_args($kernel, x: 3);
print_json(run_kernel($kernel, 'float'));
?>
--EXPECT--
[3.0]
