--TEST--
Random calls that include DeviceArray methods match the model or throw
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/bootstrap.inc';

(new OpenCL\Tests\Fuzz\Fuzzer(includes_slow: true))->run(seed: 2001, call_count: 1);
?>
--EXPECTF--
%AMade %d calls, of which %d succeeded, and compared %d bytes
