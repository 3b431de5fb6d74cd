--TEST--
Threads compute with DeviceArrays concurrently, and never get each other's values
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/threads.inc';

skip_without_threads();
?>
--FILE--
<?php

require __DIR__ . '/threads.inc';

print_line_counts(serve_requests(<<<'PHP'
    // All threads use the same kernels and sizes, so that they contend for the caches and the memory pool
    $x = OpenCL\DeviceArray::arange(0, 1000, 1, 'int');
    $is_correct = true;
    for ($i = 0; $i < 50; $i++) {
        $y = ($x * $thread + $i)->compute();
        $is_correct = $is_correct && $y->sum() === 499500 * $thread + 1000 * $i && $y[999] === 999 * $thread + $i;
    }
    echo $is_correct ? "passed\n" : "failed\n";
    PHP, 5));
?>
--EXPECT--
20 x passed
