--TEST--
max_execution_time interrupts cl_wait_for_events(), also inside a callback in a fiber
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/timeout.inc';

skip_without_async_execution();
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/timeout.inc';

[$last_event] = enqueue_long_work();
$ready = cl_create_user_event(cl_get_default_context());
cl_set_event_callback($ready, CL_COMPLETE, fn () => cl_wait_for_events([$last_event]));
cl_set_user_event_status($ready, CL_COMPLETE);
(new Fiber(fn () => cl_wait_for_events([$ready])))->start();
echo "not reached\n";
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
timed out before the work
