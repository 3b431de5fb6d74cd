--TEST--
Kernel and program releases are deferred until the queues are idle, since NVIDIA's driver may block on them
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd();
$context = cl_create_context(get_device());
$queue = cl_create_command_queue($context);
$program = build_program('kernel void put(global int *out) { *out = 1; }', null, $context);
$print_reference_counts = fn () => print_json([get_driver_state()['kernel'], get_driver_state()['program']]);
$launch = function () use ($queue, &$program) {
    cl_set_kernel_args($kernel = cl_create_kernel($program, 'put'), create_buffer([0], 'int', cl_get_command_queue_info($queue)['context']));
    cl_enqueue_nd_range_kernel($queue, $kernel, 1);
};

for ($i = 0; $i < 200; $i++) {
    $launch();
}
print_json(get_driver_state()['kernel'] <= 64);
cl_finish($queue);
$print_reference_counts();

$launch();
$program = null;
$print_reference_counts();
cl_finish($queue);
$print_reference_counts();
?>
--EXPECT--
true
[0,1]
[1,1]
[0,0]
