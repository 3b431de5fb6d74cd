--TEST--
fromBytes() requires a multiple of the element size
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_exception(fn () => HostArray::fromBytes('12345', 'int'));
print_exception(fn () => HostArray::fromBytes(pack('g3', 1, 2, 3), 'float3'));
print_exception(fn () => HostArray::fromBytes([], 'int'));
?>
--EXPECT--
ValueError: OpenCL\HostArray::fromBytes(): Argument #2 ($type) must divide the memory into whole elements: int takes 4 of 5 bytes
ValueError: OpenCL\HostArray::fromBytes(): Argument #2 ($type) must divide the memory into whole elements: float3 takes 16 of 12 bytes
TypeError: OpenCL\HostArray::fromBytes(): Argument #1 ($bytes) must be of type string, array given
