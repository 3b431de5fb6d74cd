--TEST--
A script can time out with work in flight
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/lifetime.inc';

$handles = enqueue_pending_work();
set_time_limit(1);
while (true) {
}
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
