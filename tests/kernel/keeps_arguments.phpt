--TEST--
A kernel keeps a buffer alive until the argument is replaced
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['copy' => $kernel] = build_kernels('kernel void copy(global int *out, global const int *in) { *out = *in; }');
$in = create_buffer([42], 'int');
$is_freed = false;
cl_set_mem_object_destructor_callback($in, function () use (&$is_freed) {
    $is_freed = true;
});
cl_set_kernel_args($kernel, in: $in);
cl_release($in);

// These buffers would reuse the memory if it had been freed
$heap_fillers = array_map(fn () => create_buffer([-1], 'int'), range(1, 20));
cl_dispatch_callbacks();
print_json([run_kernel($kernel), $is_freed]);

cl_set_kernel_args($kernel, in: create_buffer([7], 'int'));
print_json(run_kernel($kernel));
while (!$is_freed) {
    $streams = [cl_get_callback_stream()];
    stream_select($streams, $none, $none, null);
    cl_dispatch_callbacks();
}
echo "freed\n";
?>
--EXPECT--
[[42],false]
[7]
freed
