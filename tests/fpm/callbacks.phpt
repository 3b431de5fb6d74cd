--TEST--
No callback leaks into the next request or makes its callback stream readable
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

$server = start_fpm();
echo $server->run(<<<'PHP'
    $context = cl_get_default_context();
    $queue = cl_get_default_queue();
    $stream = cl_get_callback_stream();
    $callback = fn () => print "delivered\n";

    cl_set_event_callback(cl_enqueue_marker_with_wait_list($queue), CL_COMPLETE, $callback);
    cl_set_event_callback($unset_event = cl_create_user_event($context), CL_COMPLETE, $callback);
    cl_set_mem_object_destructor_callback($buffer = create_buffer([1], 'int'), $callback);
    cl_build_program(cl_create_program_with_source($context, TWICE_SOURCE), callback: $callback);
    $other_context = cl_create_context(get_device(), callback: $callback);

    [$readable, $none] = [[$stream], null];
    echo 'ready: ', stream_select($readable, $none, $none, 30), "\n";
    PHP);

// The new callbacks reuse the slots of the old ones, for which a driver thread may still post messages
echo $server->run(<<<'PHP'
    $unset_event = cl_create_user_event(cl_get_default_context());
    for ($i = 0; $i < 8; $i++) {
        cl_set_event_callback($unset_event, CL_COMPLETE, fn () => print "misdelivered\n");
    }
    [$readable, $none] = [[cl_get_callback_stream()], null];
    echo 'ready: ', stream_select($readable, $none, $none, 0, 100_000), "\n";
    check_worker_health();
    PHP);
?>
--EXPECT--
ready: 1
ready: 0
healthy
