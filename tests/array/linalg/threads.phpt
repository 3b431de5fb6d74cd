--TEST--
LAPACK runs on a fiber's stack and after a fork, where its threads block signals; in the child it throws
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/../../process/process.inc';
require __DIR__ . '/linalg.inc';

skip_without_lapack();
skip_under_asan();
?>
--FILE--
<?php

use OpenCL\Linalg;

require __DIR__ . '/../../process/process.inc';
require __DIR__ . '/linalg.inc';

$a = create_operand([700, 700], 'double');
$before = find_threads_accepting_signals();
$expected = Linalg::slogdet($a);

$fiber = new Fiber(fn () => print_json(Linalg::slogdet($a) === $expected));
$fiber->start();

echo wait_for_child(fork_child(function () use ($a) {
    print_exception(fn () => Linalg::slogdet($a));
    return 0;
})), "\n";

// The first is single-threaded, and must restore the thread count
print_json([Linalg::det([[2]]), Linalg::slogdet($a) === $expected, find_threads_accepting_signals() === $before]);
?>
--EXPECTF--
true
OpenCL\OpenCLException: %sforked%s
exit 0
[2.0,true,true]
