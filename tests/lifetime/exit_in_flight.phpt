--TEST--
A script can exit with work in flight
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/lifetime.inc';

$handles = enqueue_pending_work();
exit("exit\n");
?>
--EXPECT--
exit
