--TEST--
A request that times out with work in flight does not affect the next request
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

check_worker_recovery('$handles = enqueue_pending_work(); set_time_limit(1); while (true);');
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
healthy
same worker and context
