<?php

// The auto_prepend_file of each PHP-FPM request.

require __DIR__ . '/../lifetime/lifetime.inc';
require __DIR__ . '/../lifetime/cache.inc';
require __DIR__ . '/../lifetime/timeout.inc';

const TWICE_SOURCE = 'kernel void twice(global int *a) { a[get_global_id(0)] *= 2; }';

// Builds and runs a small kernel on the default context, as a typical request does
function double_on_device($values)
{
    $kernel = cl_create_kernel(build_program(TWICE_SOURCE), 'twice');
    cl_set_kernel_args($kernel, $buffer = create_buffer($values, 'int'));
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, count($values));
    return read_buffer($buffer, 'int');
}

function get_default_context_id()
{
    return cl_get_context_info(cl_get_default_context())['id'];
}

// Prints "healthy" if no callback or failure is left from an earlier request, and kernels, events and callbacks work
function check_worker_health()
{
    $queue = cl_get_default_queue();
    $stale_callback_count = cl_dispatch_callbacks();
    cl_finish($queue);

    $start_event = cl_create_user_event(cl_get_default_context());
    $call_count = 0;
    $marker = cl_enqueue_marker_with_wait_list($queue, [$start_event]);
    cl_set_event_callback($marker, CL_COMPLETE, function () use (&$call_count) {
        $call_count++;
    });
    cl_set_user_event_status($start_event, CL_COMPLETE);
    cl_finish($queue);

    $actual = [$stale_callback_count, $call_count, double_on_device([1, 2])];
    echo $actual === [0, 1, [2, 4]] ? 'healthy' : json_encode($actual), "\n";
}
