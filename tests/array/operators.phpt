--TEST--
The operators accept arrays and PHP numbers as either operand
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$a = DeviceArray::from([-7, 0, 9], 'int');
$b = DeviceArray::from([2, 3, 4], 'int');
$x = DeviceArray::from([-7.5, 0.25, 4], 'float');
$bytes = DeviceArray::from([0, 1, 200], 'uchar');
$minus_one = -1;

print_arrays([
    'a + b' => $a + $b, 'a - b' => $a - $b, 'a * b' => $a * $b, 'a % b' => $a % $b, 'a ** b' => $a ** $b,
    'a & b' => $a & $b, 'a | b' => $a | $b, 'a ^ b' => $a ^ $b, 'a << b' => $a << $b, 'a >> b' => $a >> $b,
    '~a' => ~$a, '-a' => -$a, '+a' => +$a, 'a ** 3' => $a ** 3, 'a ** 0' => $a ** 0,
]);
print_arrays([
    '1 - a' => 1 - $a, '20 % b' => 20 % $b, '2 ** b' => 2 ** $b, '1 << b' => 1 << $b, '1 / x' => 1 / $x->clip(0.25, 4),
    'x / 2' => $x / 2, 'x % 2' => $x % 2, 'x ** 4' => $x ** 4, '-x' => -($x * 0), 'a + "5"' => $a + '5',
    '"1.5" * x' => '1.5' * $x, 'a + true' => $a + true, 'x + a' => $x + $a,
]);
print_arrays([
    '-bytes' => -$bytes, '-1 * bytes' => $minus_one * clone $bytes, 'bytes * -1' => (clone $bytes) * $minus_one,
    'bytes + 100' => $bytes + 100, 'bytes * 0.5' => $bytes * 0.5,
    'masks' => $a->ne(0) & ~$b->eq(4), 'where' => $a->where($x, 0.5), 'fma' => $x->fma($x, 1),
]);

echo "Bounds and comparisons accept numbers outside the type's range\n";
$max_ulong = '18446744073709551615';
print_arrays([
    'clip' => $bytes->clip(-5, 300), 'clip above' => $bytes->clip(null, 100), 'clip below' => $a->clip($b, $max_ulong),
    'lt' => $bytes->lt(300), 'ge' => $bytes->ge(-1), 'eq' => $bytes->eq(256), 'le' => $bytes->le(0.5),
    'lt a string' => $a->lt($max_ulong), 'gt a string' => $x->astype('half')->gt($max_ulong),
    'ulong' => $a->astype('ulong')->gt(-1), 'half' => $x->astype('half')->lt(1e6),
]);

echo "Compound assignments bind the variable to a new array\n";
[$sum, $counter, $list, $number] = [$a, $a, [$a], 100];
$object = new class ($a) {
    public function __construct(public DeviceArray $typed)
    {
    }
};
$reference = &$sum;
$reference += $sum;
$counter++;
$list[0] *= $b;
$object->typed -= 1;
$number -= $a;
print_arrays(compact('a', 'sum', 'counter', 'number') + ['list' => $list[0], 'property' => $object->typed]);

echo "Broadcasting\n";
print_json($a->reshape([3, 1]) * $b);
$shapes = [[[2, 1, 4], [3, 1]], [[], [2]], [[0, 1], [5]], [[1], [0]]];
print_json(array_map(fn ($pair) => (DeviceArray::zeros($pair[0], 'int') + DeviceArray::zeros($pair[1], 'int'))->shape, $shapes));
?>
--EXPECT--
a + b: int -5 3 13
a - b: int -9 -3 5
a * b: int -14 0 36
a % b: int -1 0 1
a ** b: int 49 0 6561
a & b: int 0 0 0
a | b: int -5 3 13
a ^ b: int -5 3 13
a << b: int -28 0 144
a >> b: int -2 0 0
~a: int 6 -1 -10
-a: int 7 0 -9
+a: int -7 0 9
a ** 3: int -343 0 729
a ** 0: int 1 1 1
1 - a: int 8 1 -8
20 % b: int 0 2 0
2 ** b: int 4 8 16
1 << b: int 4 8 16
1 / x: float 4.0 4.0 0.25
x / 2: float -3.75 0.125 2.0
x % 2: float -1.5 0.25 0.0
x ** 4: float 3164.0625 0.00390625 256.0
-x: float 0.0 -0.0 -0.0
a + "5": int -2 5 14
"1.5" * x: float -11.25 0.375 6.0
a + true: int -6 1 10
x + a: float -14.5 0.25 13.0
-bytes: uchar 0 255 56
-1 * bytes: uchar 0 255 56
bytes * -1: uchar 0 255 56
bytes + 100: uchar 100 101 44
bytes * 0.5: float 0.0 0.5 100.0
masks: bool true false false
where: float -7.5 0.5 4.0
fma: float 57.25 1.0625 17.0
Bounds and comparisons accept numbers outside the type's range
clip: uchar 0 1 200
clip above: uchar 0 1 100
clip below: int 2 3 9
lt: bool true true true
ge: bool true true true
eq: bool false false false
le: bool true false false
lt a string: bool true true true
gt a string: bool false false false
ulong: bool true true true
half: bool true true true
Compound assignments bind the variable to a new array
a: int -7 0 9
sum: int -14 0 18
counter: int -6 1 10
number: int 107 100 91
list: int -14 0 36
property: int -8 -1 8
Broadcasting
[[-14,-21,-28],[0,0,0],[18,27,36]]
[[2,3,4],[2],[0,5],[0]]
