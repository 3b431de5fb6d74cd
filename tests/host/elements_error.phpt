--TEST--
An invalid index or value throws and changes nothing
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = HostArray::from([1, 255], 'uchar');
print_exception(fn () => $array[2]);
print_exception(fn () => $array[-1]);
print_exception(fn () => $array[PHP_INT_MIN] = 1);
print_exception(fn () => $array->offsetGet(2));
print_exception(fn () => $array['x']);
print_exception(fn () => $array[0.5]);
print_exception(fn () => $array[null]);
print_exception(fn () => $array[] = 1);
print_exception(fn () => $array->offsetSet(null, 1));
print_exception(function () use ($array) {
    unset($array[0]);
});
print_exception(fn () => $array->offsetUnset(0));
print_exception(fn () => $array[1] += 1);
print_exception(fn () => $array[0] = null);
print_json($array);
?>
--EXPECTF--
ValueError: Index 2 is out of range for a HostArray of length 2
ValueError: Index -1 is out of range for a HostArray of length 2
ValueError: Index -9223372036854775808 is out of range for a HostArray of length 2
ValueError: Index 2 is out of range for a HostArray of length 2
ValueError: The index of a HostArray must be a number for long, "x" given
ValueError: The index of a HostArray must fit long (%s), 0.5 given
TypeError: The index of a HostArray must be a number for long, null given
Error: Cannot append to a HostArray, whose length is fixed
Error: Cannot append to a HostArray, whose length is fixed
Error: Cannot remove an element of a HostArray, whose length is fixed
Error: Cannot remove an element of a HostArray, whose length is fixed
ValueError: The element of a HostArray at [1] must fit uchar (an integer from 0 to 255), 256 given
TypeError: The element of a HostArray at [0] must be a number for uchar, null given
[1,255]
