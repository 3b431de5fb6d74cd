<?php

require __DIR__ . '/../support.inc';

// Runs an event loop until $count callbacks have been dispatched
function run_callbacks($count)
{
    while ($count > 0) {
        $read = [cl_get_callback_stream()];
        if (stream_select($read, $write, $except, 50) !== 1) {
            die("timed out waiting for $count callbacks\n");
        }
        $count -= cl_dispatch_callbacks();
    }
}

function get_build_status($program)
{
    $names = [CL_BUILD_SUCCESS => 'success', CL_BUILD_ERROR => 'error'];
    return $names[cl_get_program_build_info($program, null, CL_PROGRAM_BUILD_STATUS)] ?? 'in progress';
}

// Runs the kernel `answer(global int *)` of $program and returns the value that it writes
function run_answer_kernel($program)
{
    $kernel = cl_create_kernel($program, 'answer');
    cl_set_kernel_args($kernel, $buffer = create_buffer([0], 'int'));
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
    return read_buffer($buffer, 'int')[0];
}
