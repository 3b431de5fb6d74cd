--TEST--
An invalid operand or an operator that PHP cannot overload throws, and leaves the arrays intact
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$a = DeviceArray::from([[1, 2, 3], [4, 5, 6]], 'uchar');
$x = DeviceArray::from([1, 2], 'float');
$mask = $x->gt(1);

print_exception(fn () => $a + $x);
print_exception(fn () => $mask->where($a, 0));
print_exception(fn () => DeviceArray::zeros([2 ** 30, 1], 'int') + DeviceArray::zeros(2 ** 30, 'int'));
print_exception(fn () => $a + 300);
print_exception(fn () => $a->clip(300, null));
print_exception(fn () => $x * 1e39);
print_exception(fn () => $a ** -1);
print_exception(fn () => 10 ** DeviceArray::from([2, -2, -1], 'long'));
print_exception(fn () => $a->pow(DeviceArray::from([-3], 'char')));
print_exception(fn () => $x & 1);
print_exception(fn () => ~$x);
print_exception(fn () => $mask - $mask);
print_exception(fn () => $a + [1, 2, 3]);
print_exception(fn () => null * $a);
print_exception(fn () => $a - 'abc');
print_exception(fn () => $a->add(new \stdClass()));
print_exception(fn () => $a->clip(0, []));
print_exception(fn () => $mask->where($x, 'abc'));
print_exception(fn () => $a->add());
print_exception(fn () => $a->sqrt(1));
print_exception(fn () => $a->astype('string'));

echo "Operators that PHP cannot overload\n";
print_exception(fn () => $a < 1);
print_exception(fn () => $a == clone $a);
print_exception(fn () => max($x, 0));
print_exception(fn () => $mask ? 1 : 0);
print_exception(fn () => !$mask);
print_exception(fn () => $mask && $mask);
print_exception(fn () => $mask xor $mask);
print_exception(fn () => (float) $x);
print_exception(fn () => (int) $x);
print_exception(fn () => "$x");
print_exception(fn () => sqrt($x));

$same = $a;
print_exception(function () use (&$a, $x) {
    $a += $x;
});
print_json([$a === $same, $a !== null, $a, $x]);
?>
--EXPECT--
ValueError: The shapes [2, 3] and [2] do not broadcast: from the last axis on, sizes must be equal or 1
ValueError: The shapes [2] and [2, 3] do not broadcast: from the last axis on, sizes must be equal or 1
ValueError: The shape [1073741824, 1073741824] is too large: an array has at most 2^48 elements
ValueError: A scalar operand must fit uchar (an integer from 0 to 255), 300 given
ValueError: A scalar operand must fit uchar (an integer from 0 to 255), 300 given
ValueError: A scalar operand must fit float (at most 3.40282E+38 in magnitude), 1.0E+39 given
ValueError: Cannot raise integers to the negative power -1; convert them with astype()
ValueError: Cannot raise integers to the negative power -2; convert them with astype()
ValueError: Cannot raise integers to the negative power -3; convert them with astype()
TypeError: Cannot apply and() to float values; convert them with astype()
TypeError: Cannot apply not() to float values; convert them with astype()
TypeError: Cannot apply sub() to bool values; use xor(), or convert them with astype()
TypeError: An operand must be a DeviceArray or a number, array given; convert it with DeviceArray::from()
TypeError: An operand must be a DeviceArray or a number, null given
TypeError: An operand must be a DeviceArray or a number, string given
TypeError: OpenCL\DeviceArray::add(): Argument #1 ($b) must be a DeviceArray or a number, stdClass given
TypeError: OpenCL\DeviceArray::clip(): Argument #2 ($high) must be a DeviceArray or a number, array given; convert it with DeviceArray::from()
TypeError: OpenCL\DeviceArray::where(): Argument #2 ($else) must be a DeviceArray or a number, string given
ArgumentCountError: OpenCL\DeviceArray::add() expects exactly 1 argument, 0 given
ArgumentCountError: OpenCL\DeviceArray::sqrt() expects exactly 0 arguments, 1 given
ValueError: OpenCL\DeviceArray::astype(): Argument #1 ($type) must be bool, char, uchar, short, ushort, int, uint, long, ulong, half, bfloat16, float, double, complex64 or complex128, "string" given
Operators that PHP cannot overload
Error: Cannot compare a DeviceArray with an operator, which returns one result for all elements; use eq(), ne(), lt(), le(), gt() or ge(), or === for the same object
Error: Cannot compare a DeviceArray with an operator, which returns one result for all elements; use eq(), ne(), lt(), le(), gt() or ge(), or === for the same object
Error: Cannot compare a DeviceArray with an operator, which returns one result for all elements; use eq(), ne(), lt(), le(), gt() or ge(), or === for the same object
Error: Cannot use a DeviceArray as a condition; use any() or all(), or compare it with null
Error: Cannot use a DeviceArray as a condition; use any() or all(), or compare it with null
Error: Cannot use a DeviceArray as a condition; use any() or all(), or compare it with null
Error: Cannot use a DeviceArray as a condition; use any() or all(), or compare it with null
Error: Cannot use a DeviceArray as a PHP number; read an element with [], reduce it, or convert its elements with astype()
Error: Cannot use a DeviceArray as a PHP number; read an element with [], reduce it, or convert its elements with astype()
Error: Object of class OpenCL\DeviceArray could not be converted to string
TypeError: sqrt(): Argument #1 ($num) must be of type float, OpenCL\DeviceArray given
ValueError: The shapes [2, 3] and [2] do not broadcast: from the last axis on, sizes must be equal or 1
[true,true,[[1,2,3],[4,5,6]],[1.0,2.0]]
