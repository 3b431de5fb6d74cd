--TEST--
A launch of size 0 runs nothing and completes
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['put' => $kernel] = build_kernels('kernel void put(global int *out) { *out = 1; }');
cl_set_kernel_args($kernel, $out = create_buffer([0], 'int'));
foreach ([[0], [0, 4], [[4, 0, 4]], [[0, 0], [2, 2], [1, 1]]] as $launch_config) {
    $event = cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, ...$launch_config);
    cl_wait_for_events([$event]);
    print_json([cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS) === CL_COMPLETE, read_buffer($out, 'int')]);
}
?>
--EXPECT--
[true,[0]]
[true,[0]]
[true,[0]]
[true,[0]]
