--TEST--
A new kernel runs without PATH, as under PHP-FPM
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

putenv('PATH');
// A unique source, so that the driver's cache misses
$number = random_int(1, 1 << 30);
print_json(run_kernel(build_kernels("kernel void put(global int *out) { *out = $number; }")['put']) === [$number]);
?>
--EXPECT--
true
