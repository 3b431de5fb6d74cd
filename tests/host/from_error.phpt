--TEST--
HostArray::from() names the position of a value that does not fit
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_exception(fn () => HostArray::from([1, 2, 300], 'uchar'));
print_exception(fn () => HostArray::from(['a' => 1, 'b' => null], 'float'));
print_exception(fn () => HostArray::from(array_filter([0, 0, 1, 0, 'abc']), 'float'));
print_exception(fn () => HostArray::from([new stdClass()], 'int'));
print_exception(fn () => HostArray::from([[1]], 'int'));
print_exception(fn () => HostArray::from(HostArray::from([1, 2.5], 'float'), 'int'));
print_exception(fn () => HostArray::from('123', 'int'));

function yield_then_throw(): Generator
{
    yield 1;
    throw new LogicException('from the generator');
}

print_exception(fn () => HostArray::from(yield_then_throw(), 'int'));
?>
--EXPECTF--
ValueError: OpenCL\HostArray::from(): Argument #1 ($values) at [2] must fit uchar (an integer from 0 to 255), 300 given
TypeError: OpenCL\HostArray::from(): Argument #1 ($values) at ["b"] must be a number for float, null given
ValueError: OpenCL\HostArray::from(): Argument #1 ($values) at [1] must be a number for float, "abc" given
TypeError: OpenCL\HostArray::from(): Argument #1 ($values) at [0] must be a number for int, stdClass given
TypeError: OpenCL\HostArray::from(): Argument #1 ($values) at [0] must be a number for int, array given
ValueError: OpenCL\HostArray::from(): Argument #1 ($values) at [1] must fit int (%s), 2.5 given
TypeError: OpenCL\HostArray::from(): Argument #1 ($values) must be of type %s, string given
LogicException: from the generator
