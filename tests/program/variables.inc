<?php

require_once __DIR__ . '/../support.inc';

// Returns the build option with which the compiler accepts program-scope variables, or null
function get_variable_option()
{
    foreach (['-cl-std=CL2.0', '-cl-std=CL3.0'] as $option) {
        try {
            build_program('global int count = 0; kernel void next(global int *out) { *out = ++count; }', $option);
            return $option;
        } catch (OpenCL\OpenCLException) {
        }
    }
    return null;
}

// Runs the kernel `next` twice, and returns both results
function run_kernel_twice($program)
{
    $kernel = cl_create_kernel($program, 'next');
    return [run_kernel($kernel)[0], run_kernel($kernel)[0]];
}
