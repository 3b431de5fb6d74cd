--TEST--
A script can end just after its first launch
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('kernel void mark(global int *a) { a[get_global_id(0)] = 1; }'), 'mark');
cl_set_kernel_args($kernel, cl_create_buffer($context, CL_MEM_READ_WRITE, 4000));

// A size that PoCL has probably not compiled the kernel for yet
cl_enqueue_nd_range_kernel($queue, $kernel, mt_rand(1, 1000));
cl_flush($queue);
echo "end\n";
?>
--EXPECT--
end
