--TEST--
A script can end in an uncaught exception with work in flight
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/lifetime.inc';

$handles = enqueue_pending_work();
throw new LogicException('uncaught');
?>
--EXPECTF--
Fatal error: Uncaught LogicException: uncaught in %s
Stack trace:
#0 {main}
  thrown in %s
