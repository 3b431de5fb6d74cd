--TEST--
Offsets beyond 32 bits are correct in a lazy array that allocates no memory
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$all = DeviceArray::arange(0, 2 ** 48, 1, 'long');

print_json($all->slice(2 ** 31 - 2, 4)->toArray() === range(2 ** 31 - 2, 2 ** 31 + 1));
print_json($all->slice(-1, step: -(2 ** 42))->toArray() === range(2 ** 48 - 1, 0, 2 ** 42));

$corners = $all->reshape([2 ** 24, 2 ** 24])->slice(1, 3, 2 ** 22)->slice(2, 5, 2 ** 21, 1);
$expected = array_map(fn ($row) => range($first = (1 + $row * 2 ** 22) * 2 ** 24 + 2, $first + 2 ** 23, 2 ** 21), [0, 1, 2]);
print_json((clone $corners)->transpose()->toArray() === array_map(null, ...$expected));
print_json($corners->sum(1)->toArray() === array_map('array_sum', $expected));
print_json($corners->argmax());
?>
--EXPECT--
true
true
true
true
14
