--TEST--
Every operation on device arrays succeeds or throws for random arguments and driver failures, and leaks nothing
--EXTENSIONS--
opencl
gd
zip
--INI--
opencl.cache_dir=0
--FILE--
<?php

require __DIR__ . '/bootstrap.inc';
require __DIR__ . '/../faults/faults.inc';

// Without the binary cache, the kernels that are available depend only on the seed
use_fault_icd(memory: 256 << 20);
(new OpenCL\Tests\Fuzz\ArrayFuzzer())->run(seed: 3001, call_count: 5000, compile_rate: 80);
?>
--EXPECTF--
Made %d calls, of which %d succeeded, and read %d results
