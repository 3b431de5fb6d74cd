--TEST--
A product has the promoted type of its operands; integers widen, and half accumulates in float
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_without('double_fp_config', 'double');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/matmul.inc';

function print_product($a, $a_type, $b, $b_type)
{
    $result = DeviceArray::from([$a], $a_type)->matmul(DeviceArray::from($b, $b_type));
    echo "$a_type x $b_type: $result->type ";
    print_json($result[0]);
}

print_product([true, true, false], 'bool', [true, true, true], 'bool');
print_product([true, false, false], 'bool', [false, true, true], 'bool');
print_product([100, 100], 'char', [1, 1], 'char');
print_product([200, 200], 'uchar', [-1, -1], 'char');
print_product([65535, 65535], 'ushort', [65535, 65535], 'ushort');
print_product([2147483647, 2147483647], 'int', [2, 2], 'int');
print_product([2049], 'short', [1], 'half');
print_product([PHP_INT_MAX, 1], 'ulong', [2, 1], 'ulong');
print_product([2048, 1, 1, 1, 1], 'half', [1, 1, 1, 1, 1], 'half');
print_product([1, 2], 'long', [0.5, 0.25], 'float');
print_product([1, 2], 'float', [1e-10, 1], 'double');
var_dump(DeviceArray::from([INF, 1], 'float')->dot(DeviceArray::from([0, 1], 'float')));

// The sums exceed 2^32, and span several partial reductions
$bytes = DeviceArray::full([2, 100000], 255, 'uchar')->compute();
print_json([$bytes[0]->dot($bytes[1]), $bytes->matmul($bytes->transpose())[[1, 0]]]);
?>
--EXPECT--
bool x bool: bool true
bool x bool: bool false
char x char: long 200
uchar x char: long -400
ushort x ushort: ulong 8589672450
int x int: long 8589934588
short x half: float 2049.0
ulong x ulong: ulong "18446744073709551615"
half x half: half 2052.0
long x float: float 1.0
float x double: double 2.0000000001
float(NAN)
[6502500000,6502500000]
