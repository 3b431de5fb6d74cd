--TEST--
A child that is forked during a launch exits with its status and its output
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/process.inc';

skip_under_asan();
skip_on_oclgrind('runs its commands inside the call that flushes them');
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$kernel = cl_create_kernel(build_program('
    kernel void churn(global uint *state, uint steps) {
        uint x = *state;
        while (steps--) x = x * x + (x >> 7) + 1;
        *state = x;
    }'), 'churn');
cl_set_kernel_args($kernel, create_buffer([1], 'uint'), 1 << 27);
cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
cl_flush(cl_get_default_queue());

$child = pcntl_fork();
if ($child === 0) {
    // Terminates the child if it hangs
    pcntl_alarm(20);
    echo "The child is done\n";
    exit(7);
}
pcntl_waitpid($child, $status);
print_json([pcntl_wifexited($status), pcntl_wexitstatus($status)]);
?>
--EXPECT--
The child is done
[true,7]
