--TEST--
A row kernel gives the bits of separate kernels, for any row length, with one kernel for all lengths
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/fusion.inc';

function normalize($x)
{
    return ($x - $x->sum(-1, true)) / $x->norm(-1, true);
}

// The rows of a column-major array are reduced by the tiled kernels
function check_rows($row_count, $length, $scale)
{
    $x = (DeviceArray::normal([$row_count, $length], 'float', $length) * $scale)->compute();
    $strided = $x->transpose()->compute()->transpose();
    $sums = $strided->sum(-1, true)->compute();
    $norms = $strided->norm(-1, true)->compute();
    $expected = read_elements(($x - $sums) / $norms);
    $kernel_count = get_kernel_count();
    check_elements("$row_count rows of $length", read_elements(normalize($x)), $expected);
    return get_kernel_count() - $kernel_count;
}

$kernel_count = 0;
foreach ([1, 2, 4, 12, 15, 16, 17, 20, 31, 32, 128, 255, 256, 257, 384, 1000, 1024, 1025, 4095, 4096] as $length) {
    $kernel_count += check_rows($length % 7 + 1, $length, $length % 3 ? 1 : 1e30);
}
echo "$kernel_count kernel\n";

echo "Longer rows, and many short ones\n";
check_rows(3, 4097, 1);
check_rows(22001, 3, 1e-30);
check_rows(7001, 11, 1);
?>
--EXPECT--
1 kernel
Longer rows, and many short ones
