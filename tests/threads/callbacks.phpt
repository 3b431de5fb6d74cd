--TEST--
Each thread gets its own callbacks, and only those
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
    $stream = cl_get_callback_stream();
    $received = [];
    $record_call = function (...$arguments) use (&$received) {
        $received[] = end($arguments);
    };

    $program = cl_create_program_with_source($context, 'kernel void nothing() {}');
    cl_build_program($program, callback: $record_call, user_data: "$thread $request build");
    $expected = ["$thread $request build"];
    $buffer = create_buffer([0], 'int');
    $start_event = cl_create_user_event($context);
    for ($i = 0; $i < 200; $i++) {
        $event = cl_enqueue_fill_buffer($queue, $buffer, 'a', wait_for: $i === 100 ? [$start_event] : []);
        cl_set_event_callback($event, CL_COMPLETE, $record_call, $expected[] = "$thread $request $i");
    }
    cl_set_user_event_status($start_event, CL_COMPLETE);
    while (count($received) < count($expected) && ($read = [$stream]) && stream_select($read, $none, $none, 30)) {
        cl_dispatch_callbacks();
    }
    sort($received);
    sort($expected);
    echo $received === $expected ? "passed\n" : "failed\n";

    cl_set_event_callback($event, CL_COMPLETE, fn () => print "leaked into the next request\n");
    PHP, 5));
?>
--EXPECT--
20 x passed
