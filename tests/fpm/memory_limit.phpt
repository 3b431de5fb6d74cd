--TEST--
A request that runs out of memory with work in flight does not affect the next request
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
if (getenv('USE_ZEND_ALLOC') === '0') {
    die('skip memory_limit needs the Zend allocator');
}
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

$code = '$handles = enqueue_pending_work(); while (true) { $handles[] = new OpenCL\HostArray(1 << 20, "uchar"); }';
check_worker_recovery($code, ['memory_limit' => '32M']);
?>
--EXPECTF--
Fatal error: Allowed memory size of 33554432 bytes exhausted %s
healthy
same worker and context
