--TEST--
max_execution_time interrupts a wait for a user event that a callback would set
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
$done = cl_create_user_event(cl_get_default_context());
cl_set_event_callback($last_event, CL_COMPLETE, fn () => cl_set_user_event_status($done, CL_COMPLETE));
cl_wait_for_events([$done]);
echo "not reached\n";
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
timed out before the work
