--TEST--
map() and reduce() accept OpenCL C expressions
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$x = DeviceArray::from([-2, 0.5, 3], 'float');
$i = DeviceArray::from([1, 2, 3], 'int');

print_arrays([
    'conditional' => DeviceArray::map('x > 0 ? x : k * x', ['x' => $x, 'k' => 0.25], 'float'),
    "a scalar has the arrays' type" => DeviceArray::map('max(x, k)', ['x' => $x, 'k' => '1'], 'float'),
    'a large scalar widens' => DeviceArray::map('i + k', ['i' => $i, 'k' => 2 ** 40], 'long'),
    'a fraction' => DeviceArray::map('i * k', ['i' => $i, 'k' => 0.5], 'float'),
    'to bool' => DeviceArray::map('x', ['x' => $x - 3 + 2.5], 'bool'),
    'to half' => DeviceArray::map('x / 10', ['x' => $x], 'half'),
    'any names' => DeviceArray::map('WIDTH * index + n + step', ['WIDTH' => 10, 'index' => $i, 'n' => 1, 'step' => $i], 'int'),
    'lines and comments' => DeviceArray::map("\u{FEFF}i\r\n + 1 // more", ['i' => $i], 'int'),
    'no out-of-bounds lanes' => DeviceArray::map('6 / i', ['i' => $i], 'int'),
]);

echo "map() broadcasts, and each expression has its own kernel\n";
foreach (['a * b', 'a - b'] as $expression) {
    print_json(DeviceArray::map($expression, ['a' => $i->reshape([3, 1]), 'b' => $i], 'int'));
}

echo "reduce()\n";
$values = array_map(fn ($n) => crc32("$n"), range(1, 9000));
$xor = fn ($values) => array_reduce($values, fn ($a, $b) => $a ^ $b, 0);
$words = DeviceArray::from($values, 'uint');
print_json($words->reduce('a ^ b', 0) === $xor($values));
print_json($words->reshape([-1, 30])->reduce('a ^ b', 0, 0)->toArray() === array_map($xor, array_map(null, ...array_chunk($values, 30))));
print_json([$i->reduce('min(a, b)', 99, keepDims: true), $i->slice(3)->reduce('min(a, b)', '99')]);
?>
--EXPECT--
conditional: float -0.5 0.5 3.0
a scalar has the arrays' type: float 1.0 1.0 3.0
a large scalar widens: long 1099511627777 1099511627778 1099511627779
a fraction: float 0.5 1.0 1.5
to bool: bool true false true
to half: half -0.199951171875 0.04998779296875 0.300048828125
any names: int 12 23 34
lines and comments: int 2 3 4
no out-of-bounds lanes: int 6 3 2
map() broadcasts, and each expression has its own kernel
[[1,2,3],[2,4,6],[3,6,9]]
[[0,-1,-2],[1,0,-1],[2,1,0]]
reduce()
true
true
[[1],99]
