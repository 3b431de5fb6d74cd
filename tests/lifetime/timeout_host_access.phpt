--TEST--
max_execution_time interrupts an array access that waits for a transfer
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

[, $buffer] = enqueue_long_work();
cl_enqueue_read_buffer(cl_get_default_queue(), $buffer, $host_array = new OpenCL\HostArray(1, 'uint'), blocking: false);
print_json($host_array[0]);
echo "not reached\n";
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
timed out before the work
