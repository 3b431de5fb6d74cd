--TEST--
A HostArray rejects an invalid length, and its type and size are immutable
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_exception(fn () => new HostArray(-1, 'int'));
print_exception(fn () => new HostArray(PHP_INT_MAX, 'int'));
print_exception(fn () => new HostArray(1 << 57, 'double16'));
print_exception(fn () => new HostArray(1, 4));

$array = HostArray::from([1, 2], 'int');
print_exception(fn () => $array->__construct(100, 'float'));
print_exception(fn () => $array->type = 'float');
print_exception(fn () => $array->byteSize = 400);
print_exception(fn () => $array->length = 100);
print_json([$array->type, $array->byteSize, $array]);
?>
--EXPECT--
ValueError: OpenCL\HostArray::__construct(): Argument #1 ($length) must be at least 0, -1 given
ValueError: OpenCL\HostArray::__construct(): Argument #1 ($length) is too large: the size in bytes overflows
ValueError: OpenCL\HostArray::__construct(): Argument #1 ($length) is too large: the size in bytes overflows
TypeError: OpenCL\HostArray::__construct(): Argument #2 ($type) must be of type array|string, int given
Error: Cannot initialize a HostArray twice
Error: Cannot modify readonly property OpenCL\HostArray::$type
Error: Cannot modify readonly property OpenCL\HostArray::$byteSize
Error: Cannot create dynamic property OpenCL\HostArray::$length
["int",8,[1,2]]
