--TEST--
A very large product calls OpenBLAS in chunks, so that max_execution_time can interrupt it
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_without_library('OpenBLAS');
skip_unless_cpu();
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/matmul.inc';

// Each result row is compared with a vector-matrix product, which uses no BLAS library
$b = DeviceArray::uniform([4096, 4096], 'bool', 1)->astype('float')->compute();
foreach ([$b->slice(0, 2100), $b->transpose()->slice(0, 2100)] as $a) {
    $product = $a->matmul($b);
    print_json(array_map(fn ($row) => $product[$row]->toArray() === $a[$row]->matmul($b)->toArray(), [0, 2047, 2048, 2099]));
}

register_shutdown_function(fn () => print_json($product[[0, 0]] > 0));
set_time_limit(1);
while (true) {
    $b->matmul($b);
}
?>
--EXPECTF--
[true,true,true,true]
[true,true,true,true]

Fatal error: Maximum execution time of 1 second exceeded in %s
true
