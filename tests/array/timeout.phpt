--TEST--
max_execution_time interrupts the wait for an element
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../lifetime/timeout.inc';

skip_without_async_execution();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';
require __DIR__ . '/../lifetime/timeout.inc';

$a = DeviceArray::from([1, 2], 'int');
enqueue_long_work();
print_json($a[1]);
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
timed out before the work
