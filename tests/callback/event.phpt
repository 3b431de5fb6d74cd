--TEST--
An event's callback runs once, inside a wait, with its event, status and user data
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([0], 'int');
$waits = [
    'cl_finish' => fn ($event) => cl_finish($queue),
    'cl_wait_for_events' => fn ($event) => cl_wait_for_events([$event]),
    'a later event' => fn ($event) => cl_wait_for_events([cl_enqueue_marker_with_wait_list($queue)]),
];
foreach ($waits as $name => $wait) {
    $event = cl_enqueue_fill_buffer($queue, $buffer, 'x');
    cl_set_event_callback($event, CL_COMPLETE, function ($callback_event, $status, $user_data) use ($event) {
        print_json([$callback_event === $event, $status, $user_data]);
    }, ['by' => $name]);

    // A blocking transfer does not dispatch callbacks
    read_buffer($buffer, 'int');
    echo "waiting\n";
    $wait($event);
    echo "waited\n";
    $wait($event);
}
?>
--EXPECT--
waiting
[true,0,{"by":"cl_finish"}]
waited
waiting
[true,0,{"by":"cl_wait_for_events"}]
waited
waiting
[true,0,{"by":"a later event"}]
waited
