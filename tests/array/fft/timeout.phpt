--TEST--
max_execution_time interrupts the wait of a new plan
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
require __DIR__ . '/../../lifetime/timeout.inc';
skip_without_async_execution();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\Fft;

require __DIR__ . '/fft.inc';
require __DIR__ . '/../../lifetime/timeout.inc';

$signal = create_signal([2, 67], 'complex64');
enqueue_long_work();
Fft::fft($signal)->compute();
echo "The transform has run\n";
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s
timed out before the work
