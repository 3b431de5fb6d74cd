--TEST--
With SIGCHLD ignored, a new kernel runs or the error names the signal
--EXTENSIONS--
opencl
pcntl
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/../support.inc';

pcntl_signal(SIGCHLD, SIG_IGN);
// A unique source, so that the driver's cache misses
$number = random_int(1, 1 << 30);
try {
    $kernel = cl_create_kernel(build_program("kernel void put(global int *out) { *out = $number; }"), 'put');
    $out = create_buffer([0], 'int');
    cl_set_kernel_args($kernel, $out);
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
    print_json(read_buffer($out, 'int') === [$number]);
} catch (OpenCLException $error) {
    print_json(str_contains($error->getMessage(), 'SIGCHLD is ignored'));
}
?>
--EXPECT--
true
