<?php

// A request that computes on the default context. The query parameter `fault` names the call that detects a device
// fault.

require __DIR__ . '/faults.inc';

$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('kernel void twice(global int *a) { *a *= 2; }'), 'twice');
cl_set_kernel_args($kernel, $buffer = create_buffer([21], 'int'));
$event = cl_enqueue_nd_range_kernel($queue, $kernel, 1);

if (isset($_GET['fault'])) {
    inject_device_fault();
    print_exception(match ($_GET['fault']) {
        'finish' => fn () => cl_finish($queue),
        'wait' => fn () => cl_wait_for_events([$event]),
        'read' => fn () => read_buffer($buffer, 'int'),
        'unnoticed' => fn () => null,
    });
} else {
    print_json([read_buffer($buffer, 'int'), get_driver_state()['context']]);
}
