--TEST--
A pending launch keeps a buffer alive after the kernel argument is replaced
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('kernel void copy(global int *to, global int *from) { *to = *from; }'), 'copy');
$results = [create_buffer([0], 'int'), create_buffer([0], 'int')];
$start_event = cl_create_user_event($context);
foreach ($results as $i => $result) {
    cl_set_kernel_args($kernel, $result, create_buffer([$i + 1], 'int'));
    cl_enqueue_nd_range_kernel($queue, $kernel, 1, wait_for: [$start_event]);
}
unset($kernel);
$heap_fillers = array_map(fn () => create_buffer([-1], 'int'), range(1, 10));
cl_set_user_event_status($start_event, CL_COMPLETE);
print_json([read_buffer($results[0], 'int'), read_buffer($results[1], 'int')]);
?>
--EXPECT--
[[1],[2]]
