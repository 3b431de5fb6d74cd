--TEST--
A view must be within the bounds of its array
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = (new HostArray(10, 'int'))->subarray(2, 3);
print_exception(fn () => $array->subarray(-1));
print_exception(fn () => $array->subarray(4));
print_exception(fn () => $array->subarray(1, 3));
print_exception(fn () => $array->subarray(1, -1));
print_exception(fn () => $array->subarray(1, PHP_INT_MAX));
print_exception(fn () => $array[3]);
print_exception(fn () => $array->view('long'));
print_exception(fn () => $array->view('real'));
?>
--EXPECTF--
ValueError: OpenCL\HostArray::subarray(): Argument #1 ($offset) must be between 0 and 3, -1 given
ValueError: OpenCL\HostArray::subarray(): Argument #1 ($offset) must be between 0 and 3, 4 given
ValueError: OpenCL\HostArray::subarray(): Argument #2 ($length) must be between 0 and 2, 3 given
ValueError: OpenCL\HostArray::subarray(): Argument #2 ($length) must be between 0 and 2, -1 given
ValueError: OpenCL\HostArray::subarray(): Argument #2 ($length) must be between 0 and 2, 9223372036854775807 given
ValueError: Index 3 is out of range for a HostArray of length 3
ValueError: OpenCL\HostArray::view(): Argument #1 ($type) must divide the memory into whole elements: long takes 8 of 12 bytes
ValueError: OpenCL\HostArray::view(): Argument #1 ($type) must name a type of OpenCL C (%s), "real" given
