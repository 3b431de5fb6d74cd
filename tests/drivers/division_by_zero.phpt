--TEST--
A kernel that divides an integer by zero does not terminate the process
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

// The quotients are undefined, so only the last element is compared
['divide' => $kernel] = build_kernels('
    kernel void divide(global int *out, int a, int b) { out[0] = a / b; out[1] = a % b; out[2] = 7; }');
foreach ([[1, 0], [-2147483648, -1]] as [$a, $b]) {
    cl_set_kernel_args($kernel, a: $a, b: $b);
    print_json(run_kernel($kernel, 'int', 3)[2]);
}
?>
--EXPECT--
7
7
