--TEST--
Every integer and float type, and each of its vector types, is passed to a kernel
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';
require __DIR__ . '/types.inc';

check_argument_types([
    'char' => [-128, 127],
    'uchar' => [0, 255],
    'short' => [-32768, 32767],
    'ushort' => [0, 65535],
    'int' => [-2147483648, 2147483647],
    'uint' => [0, 4294967295],
    'long' => [PHP_INT_MIN, PHP_INT_MAX],
    'ulong' => [0, '18446744073709551615'],
    'float' => [-INF, (2 - 2 ** -23) * 2 ** 127],
]);
?>
--EXPECT--
char [true,true]
uchar [true,true]
short [true,true]
ushort [true,true]
int [true,true]
uint [true,true]
long [true,true]
ulong [true,true]
float [true,true]
