<?php

require __DIR__ . '/../support.inc';

// For --SKIPIF-- of a test that forks while driver threads may be running
function skip_under_asan()
{
    if (getenv('SKIP_ASAN')) {
        die("skip AddressSanitizer's allocator can stay locked in a child that is forked while threads are running");
    }
}

function build_mark_kernel($name = 'mark', $callback = null)
{
    $source = "kernel void $name(global int *out) { out[get_global_id(0)] = 1; }";
    $program = cl_create_program_with_source(cl_get_default_context(), $source);
    cl_build_program($program, callback: $callback);
    return cl_create_kernel($program, $name);
}

// Returns a kernel with a unique name, so that caches miss and the driver's compiler and linker run
function build_uncached_kernel($callback = null)
{
    return build_mark_kernel('mark_' . bin2hex(random_bytes(8)), $callback);
}

function run_mark_kernel($kernel, $length)
{
    cl_set_kernel_args($kernel, $out = create_buffer(array_fill(0, $length, 0), 'int'));
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, $length);
    return array_sum(read_buffer($out, 'int'));
}

// Runs $action in a forked child, whose exit status is the return value. Returns the child's PID.
function fork_child($action)
{
    $child = pcntl_fork();
    return $child === 0 ? exit($action()) : $child;
}

function wait_for_child($child)
{
    pcntl_waitpid($child, $status);
    return pcntl_wifexited($status) ? 'exit ' . pcntl_wexitstatus($status) : 'signal ' . pcntl_wtermsig($status);
}

function raise_signal($name)
{
    exec("kill -s $name " . getmypid());
}
