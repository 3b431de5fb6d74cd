--TEST--
cumsum() and scan() reject an invalid axis, identity or expression
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$matrix = DeviceArray::from([[1, 2], [3, 4]], 'int');

print_exception(fn () => $matrix->cumsum(2));
print_exception(fn () => DeviceArray::zeros([], 'int')->cumsum());
print_exception(fn () => $matrix->scan('a + b', 0, -3));
print_exception(fn () => $matrix->scan('a + b', 0.5));
print_exception(fn () => $matrix->scan('a + b', null));
print_exception(fn () => $matrix->scan("a\0", 0));
print_exception(fn () => DeviceArray::zeros(2 ** 47, 'float')->cumsum()->compute());
try {
    $matrix->scan('a + missing', 0)->compute();
} catch (OpenCL\BuildException $error) {
    print_json(str_contains($error->log, 'missing'));
}
?>
--EXPECTF--
ValueError: OpenCL\DeviceArray::cumsum(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::cumsum(): Argument #1 ($axis) must name an axis of an array of 0 dimensions, -1 given
ValueError: OpenCL\DeviceArray::scan(): Argument #3 ($axis) must name an axis of an array of 2 dimensions, -3 given
ValueError: OpenCL\DeviceArray::scan(): Argument #2 ($identity) must fit int (an integer from -2147483648 to 2147483647), 0.5 given
TypeError: OpenCL\DeviceArray::scan(): Argument #2 ($identity) must be a number for int, null given
ValueError: OpenCL\DeviceArray::scan(): Argument #1 ($expression) must not contain any null bytes
OpenCL\OpenCLException: OpenCL\DeviceArray::compute(): CL_INVALID_BUFFER_SIZE: an array of 562949953421312 bytes exceeds the device's maximum allocation size of %d
true
