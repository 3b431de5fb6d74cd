--TEST--
OpenBLAS's threads block signals, also when they restart after a fork
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_without_library('OpenBLAS');
skip_unless_cpu();
if (getenv('SKIP_ASAN')) {
    die('skip a fork among threads can hang under AddressSanitizer');
}
?>
--FILE--
<?php

require __DIR__ . '/matmul.inc';

$a = create_operand([800, 800]);
$before = find_threads_accepting_signals();
$first = $a->matmul($a)->toArray();
print_json([is_library_loaded('openblas'), find_threads_accepting_signals() === $before]);

proc_close(proc_open(['true'], [], $pipes));
print_json([$a->matmul($a)->toArray() === $first, find_threads_accepting_signals() === $before]);
?>
--EXPECT--
[true,true]
[true,true]
