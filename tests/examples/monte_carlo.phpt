--TEST--
examples/monte_carlo.php matches the closed-form price
--EXTENSIONS--
opencl
--FILE--
<?php

$argv = ['monte_carlo.php', '40000'];
require __DIR__ . '/../../examples/monte_carlo.php';

// The payoff of one path has a standard deviation of about 12.5
var_dump(abs($price - computeBlackScholes()) < 3 * $error, abs($error * sqrt(40000) - 12.5) < 0.5);
?>
--EXPECTF--
Simulated on 40000 paths: %f, with a standard error of %f
Black and Scholes's formula: 7.1281
bool(true)
bool(true)
