--TEST--
A request that times out in a blocking read does not affect the next request
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';
require __DIR__ . '/../lifetime/timeout.inc';

skip_without_fpm();
skip_without_async_execution();
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

check_worker_recovery('[, $buffer] = enqueue_long_work(); print_json(read_buffer($buffer, "uint"));');
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
timed out before the work
healthy
same worker and context
