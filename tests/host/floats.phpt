--TEST--
Floats round to nearest, ties to even, and keep their special values
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

function show_bit_patterns(array $values, string $type): void
{
    $elements = str_split(HostArray::from($values, $type)->toBytes(), HostArray::sizeOf($type));
    echo implode(' ', array_map(fn ($bytes) => bin2hex(strrev($bytes)), $elements)), "\n";
}

show_bit_patterns([1, true, 0.1, -0.0, INF, -INF], 'float');
echo "Ties\n";
show_bit_patterns([16777217, 16777219, 1 + 2 ** -24, 1 + 3 * 2 ** -24], 'float');
echo "Just above a tie, which rounding to double first would lose\n";
show_bit_patterns([(1 << 60) + (1 << 36) + 1], 'float');
echo "FLT_MAX in decimal, the smallest subnormal, and underflow\n";
show_bit_patterns([3.4028235e38, 2 ** -149, 1e-60], 'float');
echo "Doubles\n";
show_bit_patterns([0.1, -0.0, PHP_FLOAT_MAX, 5e-324, PHP_INT_MAX], 'double');

foreach (['half', 'float', 'double'] as $type) {
    [$nan, $infinity, $zero] = HostArray::from([NAN, -INF, -0.0], $type)->toArray();
    echo $type, ' ', var_export($nan, true), " $infinity $zero\n";
}
?>
--EXPECT--
3f800000 3f800000 3dcccccd 80000000 7f800000 ff800000
Ties
4b800000 4b800002 3f800000 3f800002
Just above a tie, which rounding to double first would lose
5d800001
FLT_MAX in decimal, the smallest subnormal, and underflow
7f7fffff 00000001 00000000
Doubles
3fb999999999999a 8000000000000000 7fefffffffffffff 0000000000000001 43e0000000000000
half NAN -INF -0
float NAN -INF -0
double NAN -INF -0
