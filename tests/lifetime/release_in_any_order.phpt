--TEST--
Handles can be released in any order while their commands are pending
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$source = 'kernel void twice(global int *a) { a[get_global_id(0)] *= 2; }';
$names = ['context', 'queue', 'program', 'kernel', 'buffer', 'sub_buffer', 'launch'];

// Rotate $names so that each handle is released first once and last once
foreach (array_keys($names) as $shift) {
    $context = cl_create_context(get_device());
    $queue = cl_create_command_queue($context);
    $program = build_program($source, null, $context);
    $kernel = cl_create_kernel($program, 'twice');
    $buffer = create_buffer([$shift, 10], 'int', $context);
    $sub_buffer = cl_create_sub_buffer($buffer, 0, 0);
    $start_event = cl_create_user_event($context);
    cl_set_kernel_args($kernel, $sub_buffer);
    $launch = cl_enqueue_nd_range_kernel($queue, $kernel, 2, wait_for: [$start_event]);
    cl_enqueue_read_buffer($queue, $sub_buffer, $result = new HostArray(2, 'int'), blocking: false);

    foreach ([...array_slice($names, $shift), ...array_slice($names, 0, $shift)] as $name) {
        cl_release($$name);
    }
    cl_set_user_event_status($start_event, CL_COMPLETE);
    cl_release($start_event);
    print_json($result);
}
?>
--EXPECT--
[0,20]
[2,20]
[4,20]
[6,20]
[8,20]
[10,20]
[12,20]
