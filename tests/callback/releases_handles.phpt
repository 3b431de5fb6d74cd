--TEST--
A callback can release the handles that were passed to the running wait
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

foreach (['cl_finish', 'cl_wait_for_events'] as $wait) {
    $own_context = cl_create_context(get_device());
    $own_queue = cl_create_command_queue($own_context);
    $event = cl_enqueue_fill_buffer($own_queue, create_buffer([0], 'int', $own_context), 'x');
    cl_set_event_callback($event, CL_COMPLETE, function ($event) use ($own_queue, $own_context) {
        array_map('cl_release', [$event, $own_queue, $own_context]);
    });
    cl_set_event_callback($event, CL_COMPLETE, function ($event) {
        print_json([get_resource_type($event), cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS)]);
    });
    $wait($wait === 'cl_finish' ? $own_queue : [$event, $event]);
    echo get_debug_type($event), "\n";
}
?>
--EXPECT--
["cl_event",0]
resource (closed)
["cl_event",0]
resource (closed)
