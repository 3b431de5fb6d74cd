<?php

// Returns the __TIME__ of a build, which distinguishes a cached program from a recompiled one
function get_build_time($options = null, $context = null, $comment = '')
{
    $context ??= cl_get_default_context();
    $source = "kernel void stamp(global char *out) { for (int i = 0; i < 8; i++) out[i] = __TIME__[i]; } // $comment";
    $kernel = cl_create_kernel(build_program($source, $options, $context), 'stamp');
    $queue = cl_create_command_queue($context);
    cl_set_kernel_args($kernel, $out = cl_create_buffer($context, CL_MEM_READ_WRITE, 8));
    cl_enqueue_nd_range_kernel($queue, $kernel, 1);
    return pack('c*', ...read_buffer($out, 'char', $queue));
}

function wait_until_next_second()
{
    // The margin allows for a coarse compiler clock, which lags
    time_sleep_until(floor(microtime(true)) + 1.05);
}
