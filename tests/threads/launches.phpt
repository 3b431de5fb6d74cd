--TEST--
Threads build the same source concurrently, and never launch with each other's arguments
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/threads.inc';

skip_without_threads();
?>
--FILE--
<?php

require __DIR__ . '/threads.inc';

print_line_counts(serve_requests(<<<'PHP'
    // The first two threads build the sources of requests 0 and 1; all other builds are cache hits
    $source = 'typedef int whole; kernel void add(global int *a, whole n) { a[get_global_id(0)] += n + STEP; }';
    $step = $request % 2;
    $kernel = cl_create_kernel(build_program($source, "-D STEP=$step"), 'add');
    $sums = create_buffer([0, 1], 'int');
    cl_set_kernel_args($kernel, $sums, $thread);
    for ($i = 0; $i < 500; $i++) {
        cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 2);
    }
    $sum = 500 * ($thread + $step);
    echo read_buffer($sums, 'int') === [$sum, $sum + 1] ? "passed\n" : "failed\n";
    PHP, 5));
?>
--EXPECT--
20 x passed
