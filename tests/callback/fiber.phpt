--TEST--
A callback runs in the waiting fiber and cannot suspend it, but an event loop can resume one
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$fiber = new Fiber(function () use ($queue) {
    $event = cl_enqueue_marker_with_wait_list($queue);
    cl_set_event_callback($event, CL_COMPLETE, fn () => var_dump(Fiber::getCurrent() !== null));
    cl_set_event_callback($event, CL_COMPLETE, fn () => Fiber::suspend());
    print_exception(fn () => cl_finish($queue));

    $host_array = new HostArray(1, 'int');
    Fiber::suspend(cl_enqueue_read_buffer($queue, create_buffer([42], 'int'), $host_array, blocking: false));
    return $host_array[0];
});

$ready = [];
cl_set_event_callback($fiber->start(), CL_COMPLETE, function ($event, $status, $fiber) use (&$ready) {
    $ready[] = $fiber;
}, $fiber);
cl_finish($queue);
$ready[0]->resume();
var_dump($fiber->getReturn());
?>
--EXPECTF--
bool(true)
FiberError: Cannot switch fibers in current execution %s
int(42)
