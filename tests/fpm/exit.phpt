--TEST--
A request that exits with work in flight does not affect the next request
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

check_worker_recovery('$handles = enqueue_pending_work(); exit("exit");');
?>
--EXPECT--
exit
healthy
same worker and context
