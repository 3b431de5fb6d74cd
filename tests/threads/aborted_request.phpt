--TEST--
A request that aborts with work in flight affects neither the other thread nor the next request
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
    $context = cl_get_default_context();
    $queue = cl_get_default_queue();
    $kernel = cl_create_kernel(build_program('kernel void add(global int *a) { *a += 1; }'), 'add');
    $sum = create_buffer([0], 'int');
    cl_set_kernel_args($kernel, $sum);
    for ($i = 0; $i < 500; $i++) {
        cl_enqueue_nd_range_kernel($queue, $kernel, 1);
        if ($i === 50 && ($thread + $request) % 2 === 0) {
            $unset_event = cl_create_user_event($context);
            $read = cl_enqueue_read_buffer($queue, $sum, new OpenCL\HostArray(1, 'int'), 0, false, [$unset_event]);
            cl_set_event_callback($read, CL_COMPLETE, fn () => print "called back\n");
            ini_set('display_errors', '0');
            register_shutdown_function(fn () => print "aborted\n");
            match (intdiv($request, 2)) {
                0 => exit,
                1 => throw new Exception(),
                2 => str_repeat('a', 1 << 30),
            };
        }
    }
    print_json(read_buffer($sum, 'int'));
    PHP, 6));
?>
--EXPECT--
12 x aborted
12 x [500]
