--TEST--
map() and reduce() validate their inputs, and report the build log
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$x = DeviceArray::from([1, 2], 'float');

print_exception(fn () => DeviceArray::map('x', [], 'float'));
print_exception(fn () => DeviceArray::map('k', ['k' => 1], 'float'));
print_exception(fn () => DeviceArray::map('x', [$x], 'float'));
print_exception(fn () => DeviceArray::map('x', ['x' => $x, 'a b' => 1], 'float'));
print_exception(fn () => DeviceArray::map('x', ['x' => $x, 'k' => [1]], 'float'));
print_exception(fn () => DeviceArray::map('x', ['x' => $x, 'k' => 1e39], 'float'));
print_exception(fn () => DeviceArray::map('x', ['x' => $x, 'y' => DeviceArray::zeros(3, 'int')], 'float'));
print_exception(fn () => DeviceArray::map('a', array_fill_keys(range('a', 'q'), $x), 'float'));
print_exception(fn () => DeviceArray::map("x\0", ['x' => $x], 'float'));
print_exception(fn () => DeviceArray::map('x', ['x' => $x], 'real'));
print_exception(fn () => $x->reduce('a + b', 'zero'));
print_exception(fn () => $x->reduce('a + b', 0, 1));

$broken = DeviceArray::map('x + missing', ['x' => $x], 'float');
foreach ([$broken->toArray(...), fn () => $x->reduce('a + missing', 0)] as $action) {
    try {
        $action();
    } catch (\OpenCL\BuildException $error) {
        print_json(str_contains($error->log, 'missing'));
    }
}
print_json([str_contains(print_r($broken, true), 'elements'), $x]);
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::map(): Argument #2 ($inputs) must contain at least one DeviceArray
ValueError: OpenCL\DeviceArray::map(): Argument #2 ($inputs) must contain at least one DeviceArray
ValueError: OpenCL\DeviceArray::map(): Argument #2 ($inputs) must have only C identifiers as keys, which name the expression's variables
ValueError: OpenCL\DeviceArray::map(): Argument #2 ($inputs) must have only C identifiers as keys, which name the expression's variables
TypeError: OpenCL\DeviceArray::map(): Argument #2 ($inputs) must be a DeviceArray or a number, array given; convert it with DeviceArray::from()
ValueError: A number in $inputs must fit float (at most 3.40282E+38 in magnitude), 1.0E+39 given
ValueError: The shapes [2] and [3] do not broadcast: from the last axis on, sizes must be equal or 1
ValueError: OpenCL\DeviceArray::map(): Argument #2 ($inputs) must have at most 16 elements
ValueError: OpenCL\DeviceArray::map(): Argument #1 ($expression) must not contain any null bytes
ValueError: OpenCL\DeviceArray::map(): Argument #3 ($type) must be bool, char, uchar, short, ushort, int, uint, long, ulong, half, bfloat16, float, double, complex64 or complex128, "real" given
ValueError: OpenCL\DeviceArray::reduce(): Argument #2 ($identity) must be a number for float, "zero" given
ValueError: OpenCL\DeviceArray::reduce(): Argument #3 ($axis) must name an axis of an array of 1 dimension, 1 given
true
true
[false,[1.0,2.0]]
