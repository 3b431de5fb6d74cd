<?php

function build_kernels($source, $options = null, $context = null)
{
    return cl_create_kernels_in_program(build_program($source, $options, $context));
}

// Runs one work-item of $kernel with a new buffer as its first argument, and returns the buffer's contents
function run_kernel($kernel, $type = 'int', $length = 1, $device = null)
{
    $context = cl_get_kernel_info($kernel, CL_KERNEL_CONTEXT);
    $queue = cl_create_command_queue($context, $device);
    $out = cl_create_buffer($context, CL_MEM_READ_WRITE, $length * OpenCL\HostArray::sizeOf($type));
    cl_set_kernel_arg($kernel, 0, $out, "$type*");
    cl_enqueue_nd_range_kernel($queue, $kernel, 1);
    return read_buffer($out, $type, $queue);
}
