--TEST--
examples/event_loop.php counts primes, and wakes only for callbacks
--EXTENSIONS--
opencl
--FILE--
<?php

$argv = ['event_loop.php', '100', '1000', '10000'];
ob_start();
require __DIR__ . '/../../examples/event_loop.php';
$lines = explode("\n", trim(ob_get_clean()));

// A driver may report its events in any order
$result_lines = array_splice($lines, 1, -1);
natsort($result_lines);
echo implode("\n", [$lines[0], ...$result_lines, $lines[1]]), "\n";
?>
--EXPECTF--
The program is built
There are 25 primes below 100
There are 168 primes below 1000
There are 1229 primes below 10000
Wake-ups of the loop: %r[1-4]%r
