--TEST--
Random calls with injected driver failures match the model or throw, and leak nothing
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/bootstrap.inc';
require __DIR__ . '/../faults/faults.inc';

use_fault_icd();
(new OpenCL\Tests\Fuzz\Fuzzer(injects_faults: true))->run(seed: 1001, call_count: 10000);
?>
--EXPECTF--
%AMade %d calls, of which %d succeeded, and compared %d bytes
