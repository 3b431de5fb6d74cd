--TEST--
A reduction rejects an invalid axis, and min and max reject an empty input
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$empty = DeviceArray::zeros([0, 2], 'float');

print_exception(fn () => $empty->sum(2));
print_exception(fn () => $empty->mean(-3));
print_exception(fn () => $empty->any(PHP_INT_MIN));
print_exception(fn () => DeviceArray::zeros([], 'int')->sum(0));
print_exception(fn () => $empty->sum('rows'));
print_exception(fn () => $empty->min());
print_exception(fn () => $empty->argmax(0));
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::sum(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::mean(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, -3 given
ValueError: OpenCL\DeviceArray::any(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, -9223372036854775808 given
ValueError: OpenCL\DeviceArray::sum(): Argument #1 ($axis) must name an axis of an array of 0 dimensions, 0 given
TypeError: OpenCL\DeviceArray::sum(): Argument #1 ($axis) must be of type array|int|null, string given
ValueError: An empty array has no minimum
ValueError: An empty axis has no maximum
