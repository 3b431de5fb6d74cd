--TEST--
In a child that a callback forks, the wait throws and runs no more callbacks
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/process.inc';

skip_under_asan();
?>
--FILE--
<?php

require __DIR__ . '/process.inc';

$queue = cl_get_default_queue();
$child = null;
cl_set_event_callback(cl_enqueue_marker_with_wait_list($queue), CL_COMPLETE, function () use (&$child, $queue) {
    cl_set_event_callback(cl_enqueue_marker_with_wait_list($queue), CL_COMPLETE, function () use (&$child) {
        $GLOBALS['second'] = $child === 0 ? 'child' : 'parent';
    });
    cl_finish($queue);
    $child = pcntl_fork();
    if ($child > 0) {
        echo wait_for_child($child), "\n";
    }
});
print_exception(fn () => cl_finish($queue));
if ($child > 0) {
    cl_finish($queue);
}
print_json($second ?? 'none');
?>
--EXPECTF--
OpenCL\OpenCLException: cl_finish(): CL_INVALID_OPERATION: this process was forked %s
"none"
exit 0
nothing was thrown
"parent"
