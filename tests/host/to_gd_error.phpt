--TEST--
toGd() requires complete rows of uchar4
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$pixels = new HostArray(6, 'uchar4');
print_exception(fn () => $pixels->toGd(0));
print_exception(fn () => $pixels->toGd(4));
print_exception(fn () => $pixels->toGd(12));
print_exception(fn () => $pixels->subarray(6)->toGd(1));
print_exception(fn () => $pixels->view('uint')->toGd(3));
?>
--EXPECT--
ValueError: OpenCL\HostArray::toGd(): Argument #1 ($width) must be at least 1, 0 given
ValueError: OpenCL\HostArray::toGd(): Argument #1 ($width) must divide the array's 6 pixels into one or more whole rows
ValueError: OpenCL\HostArray::toGd(): Argument #1 ($width) must divide the array's 6 pixels into one or more whole rows
ValueError: OpenCL\HostArray::toGd(): Argument #1 ($width) must divide the array's 0 pixels into one or more whole rows
TypeError: Only a HostArray of uchar4 can be converted to a GdImage, not one of uint
