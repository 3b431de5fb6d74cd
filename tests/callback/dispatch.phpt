--TEST--
cl_dispatch_callbacks() runs the ready callbacks and never blocks
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
var_dump(cl_dispatch_callbacks());

$start_event = cl_create_user_event($context);
$host_array = new HostArray(1, 'int');
$read = cl_enqueue_read_buffer($queue, create_buffer([42], 'int'), $host_array, 0, false, [$start_event]);
cl_set_event_callback($read, CL_COMPLETE, fn () => print_json($host_array));
var_dump(cl_dispatch_callbacks());

// Nothing flushes the queue except the registration of the callback
cl_set_user_event_status($start_event, CL_COMPLETE);
while (($count = cl_dispatch_callbacks()) === 0) {
    usleep(1000);
}
var_dump($count, cl_dispatch_callbacks());
?>
--EXPECT--
int(0)
int(0)
[42]
int(1)
int(0)
