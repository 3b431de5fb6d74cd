--TEST--
A script may end right after the first launch of a new kernel
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_create_context(get_device());
// A unique source, so that the driver is still compiling at exit
$source = 'kernel void put(global int *out) { *out = ' . random_int(1, 1 << 30) . '; }';
$kernel = cl_create_kernel(build_program($source, null, $context), 'put');
cl_set_kernel_args($kernel, create_buffer([0], 'int', $context));
cl_enqueue_nd_range_kernel(cl_create_command_queue($context), $kernel, 1);
// The runner adds a line to the output of a process that crashes
echo "launched\n";
?>
--EXPECT--
launched
