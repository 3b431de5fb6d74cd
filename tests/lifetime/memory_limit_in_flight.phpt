--TEST--
A script can run out of memory with work in flight
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/lifetime.inc';

if (getenv('USE_ZEND_ALLOC') === '0') {
    die('skip memory_limit needs the Zend allocator');
}
?>
--INI--
memory_limit=32M
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/lifetime.inc';

$handles = enqueue_pending_work();
new HostArray(32 << 20, 'uchar');
?>
--EXPECTF--
Fatal error: Allowed memory size of 33554432 bytes exhausted %s
