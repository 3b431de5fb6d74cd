<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

// Enqueues launches and transfers, half of them behind an unset user event, in the default context and a new one
function enqueue_pending_work()
{
    $size = 1 << 20;
    $handles = [];
    $own_queue = cl_create_command_queue(cl_create_context(get_device()));
    foreach ([cl_get_default_queue(), $own_queue] as $queue) {
        $context = cl_get_command_queue_info($queue, CL_QUEUE_CONTEXT);
        $program = build_program('kernel void mark(global int *a) { a[get_global_id(0)] = 1; }', null, $context);
        $kernel = cl_create_kernel($program, 'mark');
        $buffer = cl_create_buffer($context, CL_MEM_USE_HOST_PTR, data: new HostArray($size, 'uchar'));
        cl_set_kernel_args($kernel, $buffer);
        $unset_event = cl_create_user_event($context);

        foreach ([[], [$unset_event]] as $wait_for) {
            cl_enqueue_nd_range_kernel($queue, $kernel, 64, wait_for: $wait_for);
            cl_enqueue_write_buffer($queue, $buffer, str_repeat('x', $size), blocking: false);
            $host_array = new HostArray($size, 'uchar');
            $read = cl_enqueue_read_buffer($queue, $buffer, $host_array, blocking: false);
            cl_set_event_callback($read, CL_COMPLETE, fn () => print "delivered\n", $host_array);
        }
        $handles[] = [$queue, $kernel, $buffer, $unset_event, $read, $host_array];
    }
    return $handles;
}
