<?php

// Increments a program-scope variable twice and returns its value, or null if the driver has no such variables
function increment_global_twice($context)
{
    $source = 'global int total = 0; kernel void add(global int *out) { *out = ++total; }';
    // Some drivers build the program although they report a maximum global variable size of 0
    foreach (['-cl-std=CL2.0', '-cl-std=CL3.0'] as $option) {
        try {
            $kernel = cl_create_kernel(build_program($source, $option, $context), 'add');
        } catch (OpenCL\OpenCLException) {
            continue;
        }
        $queue = cl_create_command_queue($context);
        cl_set_kernel_args($kernel, $out = create_buffer([0], 'int', $context));
        cl_enqueue_nd_range_kernel($queue, $kernel, 1);
        cl_enqueue_nd_range_kernel($queue, $kernel, 1);
        return read_buffer($out, 'int', $queue)[0];
    }
    return null;
}
