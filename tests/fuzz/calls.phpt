--TEST--
Random calls match the model or throw
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/bootstrap.inc';

(new OpenCL\Tests\Fuzz\Fuzzer())->run(seed: 1, call_count: 25000);
?>
--EXPECTF--
%AMade %d calls, of which %d succeeded, and compared %d bytes
