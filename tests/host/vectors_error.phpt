--TEST--
A vector requires exactly its component count, and an invalid component leaves the element unchanged
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_exception(fn () => HostArray::from([1, 2], 'int2'));
print_exception(fn () => HostArray::from([[1, 2], [3]], 'int2'));
print_exception(fn () => HostArray::from([[1, 2, 3, 4]], 'float3'));
print_exception(fn () => HostArray::from([[1, 2], [3, [4]]], 'int2'));

$array = HostArray::from([[1, 2], [3, 4]], 'uchar2');
print_exception(fn () => $array[1] = [9, 300]);
print_json($array);
?>
--EXPECT--
TypeError: OpenCL\HostArray::from(): Argument #1 ($values) at [0] must be an array for int2, 1 given
ValueError: OpenCL\HostArray::from(): Argument #1 ($values) at [1] must have 2 components for int2, 1 given
ValueError: OpenCL\HostArray::from(): Argument #1 ($values) at [0] must have 3 components for float3, 4 given
TypeError: OpenCL\HostArray::from(): Argument #1 ($values) at [1][1] must be a number for int, array given
ValueError: The element of a HostArray at [1][1] must fit uchar (an integer from 0 to 255), 300 given
[[1,2],[3,4]]
