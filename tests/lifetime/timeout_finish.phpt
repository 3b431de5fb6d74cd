--TEST--
max_execution_time interrupts cl_finish(), and, as usual in PHP, no catch, finally or destructor runs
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

$object = new class {
    public function __destruct()
    {
        echo "destructor\n";
    }
};
enqueue_long_work();
try {
    cl_finish(cl_get_default_queue());
} catch (Throwable) {
    echo "catch\n";
} finally {
    echo "finally\n";
}
echo "not reached\n";
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %stimeout_finish.php on line %d
timed out before the work
