--TEST--
ones(), eye(), meshgrid(), integers() and permutation() name an invalid argument
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$line = DeviceArray::zeros(1 << 20, 'int');
$calls = [
    fn () => DeviceArray::ones(-1, 'int'),
    fn () => DeviceArray::eye(-1, 'int'),
    fn () => DeviceArray::eye(1, 'int', -1),
    fn () => DeviceArray::eye(1 << 40, 'int'),
    fn () => DeviceArray::meshgrid([$line, [1, 2]]),
    fn () => DeviceArray::meshgrid([$line], 'yx'),
    fn () => DeviceArray::meshgrid(array_fill(0, 3, $line)),
    fn () => DeviceArray::meshgrid(array_fill(0, 9, $line)),
    fn () => DeviceArray::integers(1, 5, 5, 'int'),
    fn () => DeviceArray::integers(1, 0, 257, 'uchar'),
    fn () => DeviceArray::integers(1, -1, 5, 'uchar'),
    fn () => DeviceArray::integers(1, 0, 3, 'bool'),
    fn () => DeviceArray::integers(1, 0, 5, 'float'),
    fn () => DeviceArray::permutation(-1),
    fn () => DeviceArray::permutation(PHP_INT_MAX),
];
array_map('print_exception', $calls);
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::ones(): Argument #1 ($shape) must be at least 0, -1 given
ValueError: OpenCL\DeviceArray::eye(): Argument #1 ($rows) must be at least 0, -1 given
ValueError: OpenCL\DeviceArray::eye(): Argument #3 ($columns) must be at least 0, -1 given
ValueError: The shape [1099511627776, 1099511627776] is too large: an array has at most 2^48 elements
TypeError: OpenCL\DeviceArray::meshgrid(): Argument #1 ($arrays) must contain only DeviceArray objects, array found at key "1"
ValueError: OpenCL\DeviceArray::meshgrid(): Argument #2 ($indexing) must be "xy" or "ij"
ValueError: The shape [1048576, 1048576, 1048576] is too large: an array has at most 2^48 elements
ValueError: A DeviceArray has at most 8 dimensions
ValueError: OpenCL\DeviceArray::integers(): Argument #3 ($high) must be greater than argument #2 ($low)
ValueError: OpenCL\DeviceArray::integers(): Argument #3 ($high) must be 1 more than a value of uchar, 257 given
ValueError: OpenCL\DeviceArray::integers(): Argument #2 ($low) must fit uchar (an integer from 0 to 255), -1 given
ValueError: OpenCL\DeviceArray::integers(): Argument #3 ($high) must be 1 more than a value of bool, 3 given
ValueError: OpenCL\DeviceArray::integers(): Argument #4 ($type) must be an integer type or bool
ValueError: OpenCL\DeviceArray::permutation(): Argument #1 ($count) must be at least 0, -1 given
ValueError: The shape [9223372036854775807] is too large: an array has at most 2^48 elements
