<?php

// For --SKIPIF--
function skip_without_async_execution()
{
    skip_on_oclgrind('runs its commands inside the call that flushes them');
}

// Enqueues about three seconds of launches and sets a time limit of one second. Returns the last event and the buffer.
function enqueue_long_work()
{
    $queue = cl_get_default_queue();
    $kernel = cl_create_kernel(build_program('
        kernel void churn(global uint *state, uint steps) {
            uint x = *state;
            while (steps--) x = x * x + (x >> 7) + 1;
            *state = x;
        }'), 'churn');
    cl_set_kernel_args($kernel, $buffer = create_buffer([1], 'uint'), 1 << 21);

    // Use the minimum of 60 timings, so that system load does not reduce the launch count
    for ($i = 0, $min_seconds = INF; $i < 60; $i++) {
        $start = hrtime(true);
        cl_wait_for_events([cl_enqueue_nd_range_kernel($queue, $kernel, 1)]);
        $min_seconds = min($min_seconds, (hrtime(true) - $start) / 1e9);
    }
    for ($i = 0; $i < 3 / $min_seconds; $i++) {
        $last_event = cl_enqueue_nd_range_kernel($queue, $kernel, 1);
    }

    register_shutdown_function(function () use ($last_event) {
        $is_running = cl_get_event_info($last_event, CL_EVENT_COMMAND_EXECUTION_STATUS) > CL_COMPLETE;
        echo connection_status() & CONNECTION_TIMEOUT ? 'timed out' : 'ended';
        echo $is_running ? " before the work\n" : " after the work\n";
    });
    set_time_limit(1);
    return [$last_event, $buffer];
}
