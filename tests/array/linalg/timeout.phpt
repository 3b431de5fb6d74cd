--TEST--
max_execution_time interrupts a batch between matrices, and a shutdown function can still factorize
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/linalg.inc';

skip_without_lapack();
skip_on_oclgrind('is too slow for a large batch');
?>
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\Linalg;

require __DIR__ . '/linalg.inc';

// Several seconds of CPU time
$matrices = create_operand([32, 32])->broadcastTo([40000, 32, 32])->compute();
register_shutdown_function(fn () => print_rounded('at shutdown', Linalg::det([[2]])));
set_time_limit(1);
Linalg::eigvals($matrices);
echo "not interrupted\n";
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
at shutdown: 2
