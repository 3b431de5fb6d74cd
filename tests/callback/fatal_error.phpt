--TEST--
A fatal error in a callback ends the request cleanly
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
register_shutdown_function(function () use ($queue) {
    print_json(read_buffer(create_buffer([1], 'int'), 'int'));
    cl_finish($queue);
});
$buffer = create_buffer([0], 'int');
cl_set_event_callback(cl_enqueue_marker_with_wait_list($queue), CL_COMPLETE, function () use ($queue, $buffer) {
    cl_enqueue_read_buffer($queue, $buffer, new HostArray(1, 'int'), blocking: false);
    eval('function print_json() {}');
}, new stdClass());
cl_finish($queue);
echo "not reached\n";
?>
--EXPECTF--
Fatal error: Cannot redeclare %s
%A[1]
