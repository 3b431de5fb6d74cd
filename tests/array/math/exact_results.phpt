--TEST--
On PoCL, integer powers, Pythagorean triples and logarithms of powers of the base are exact
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';

skip_without_pocl('other drivers use their own functions, which OpenCL allows an error of several ULP');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

foreach (['float' => 2 ** 24, 'double' => 2 ** 53] as $type => $limit) {
    $rows = [];
    foreach (range(2, 300) as $base) {
        for ($exponent = 1; $base ** $exponent < $limit; $exponent++) {
            $rows[] = [$base, $exponent, $base ** $exponent];
        }
    }
    [$bases, $exponents, $powers] = [...DeviceArray::from($rows, $type)->transpose()->compute()];
    $is_exact = $bases->pow($exponents)->eq($powers) & ($bases * 3)->hypot($bases * 4)->eq($bases * 5)
        & ($bases->ne(2) | $powers->log2()->eq($exponents)) & ($bases->ne(10) | $powers->log10()->eq($exponents));
    echo $is_exact->sum(), ' of ', count($rows), "\n";
}
?>
--EXPECT--
997 of 997
2344 of 2344
