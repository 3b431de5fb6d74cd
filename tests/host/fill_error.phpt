--TEST--
fill() with an invalid value changes nothing
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = HostArray::from([[1, 2]], 'char2');
print_exception(fn () => $array->fill(0));
print_exception(fn () => $array->fill([0, 128]));
print_exception(fn () => (new HostArray(0, 'int'))->fill(null));
print_json($array);
?>
--EXPECT--
TypeError: OpenCL\HostArray::fill(): Argument #1 ($value) must be an array for char2, 0 given
ValueError: OpenCL\HostArray::fill(): Argument #1 ($value) at [1] must fit char (an integer from -128 to 127), 128 given
TypeError: OpenCL\HostArray::fill(): Argument #1 ($value) must be a number for int, null given
[[1,2]]
