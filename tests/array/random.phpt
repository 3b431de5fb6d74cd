--TEST--
uniform() is Philox4x32-10, and normal() has the standard normal distribution
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

function compute_philox($counter, $key)
{
    for ($round = 0; $round < 10; $round++) {
        [$first, $second] = [multiply_int64($counter[0], 0xD2511F53), multiply_int64($counter[2], 0xCD9E8D57)];
        $words = [$second >> 32 ^ $counter[1] ^ $key[0], $second, $first >> 32 ^ $counter[3] ^ $key[1], $first];
        $counter = array_map(fn ($word) => $word & 0xFFFFFFFF, $words);
        $key = [$key[0] + 0x9E3779B9, $key[1] + 0xBB67AE85];
    }
    return $counter;
}

function get_random_word($seed, $i, $subsequence = 0)
{
    return compute_philox([$i >> 2 & 0xFFFFFFFF, $i >> 34, $subsequence, 0], [$seed & 0xFFFFFFFF, $seed >> 32])[$i & 3];
}

echo "Random123's known-answer tests\n";
vprintf("%08x %08x %08x %08x\n", compute_philox([0, 0, 0, 0], [0, 0]));
vprintf("%08x %08x %08x %08x\n", compute_philox(array_fill(0, 4, 0xFFFFFFFF), [0xFFFFFFFF, 0xFFFFFFFF]));
vprintf("%08x %08x %08x %08x\n", compute_philox([0x243F6A88, 0x85A308D3, 0x13198A2E, 0x03707344], [0xA4093822, 0x299F31D0]));

echo "Device results for full arrays and slices\n";
foreach ([0, 1, -1, 0x299F31D0A4093822] as $seed) {
    $all = DeviceArray::uniform(2 ** 40, 'uint', $seed);
    print_json(array_map(function ($slice) use ($all, $seed) {
        $expected = array_map(fn ($i) => get_random_word($seed, $slice[0] + $i * $slice[2]), range(0, $slice[1] - 1));
        return $all->slice(...$slice)->toArray() === $expected;
    }, [[0, 70, 1], [32, 19, 1], [5, 70, 1], [900, 40, -7], [2 ** 35 - 16, 35, 1], [3, 40, 2 ** 34 + 1]]));
}

echo "Each type uses the most significant bits\n";
$rules = [
    'bool' => fn ($i) => get_random_word(7, $i) >> 31 === 1,
    'char' => fn ($i) => wrap_integer(get_random_word(7, $i) >> 24, 'char'),
    'ushort' => fn ($i) => get_random_word(7, $i) >> 16,
    'long' => fn ($i) => get_random_word(7, $i) << 32 | get_random_word(7, $i, 1),
    'half' => fn ($i) => (get_random_word(7, $i) >> 21) * 2.0 ** -11,
    'float' => fn ($i) => (get_random_word(7, $i) >> 8) * 2.0 ** -24,
    'double' => fn ($i) => (get_random_word(7, $i) << 21 | get_random_word(7, $i, 1) >> 11) * 2.0 ** -53,
];
$types = array_diff(array_keys($rules), has_double() ? [] : ['double']);
$arrays = array_map(fn ($type) => DeviceArray::uniform([4, 5], $type, 7), array_combine($types, $types));
foreach (read_elements_batched($arrays) as $type => $values) {
    check_elements($type, $values, array_map($rules[$type], range(0, 19)));
}

echo "Without a seed each array is new, and keeps its values\n";
$unseeded = DeviceArray::uniform(64, 'uint');
print_json([$unseeded->slice(0, 32)->toArray() === array_slice($unseeded->toArray(), 0, 32)]);
print_json([$unseeded->toArray() !== DeviceArray::uniform(64, 'uint')->toArray()]);

echo "Normal: the CDF at -2 to 2, times 50\n";
$values = DeviceArray::normal(10000, 'float', 1)->toArray();
print_json(array_map(fn ($limit) => round(count(array_filter($values, fn ($x) => $x < $limit)) / 200), range(-2, 2)));

echo "Each value is the quantile of its random word, also in the tails\n";
$normal = DeviceArray::normal(1 << 16, 'float', 5)->compute();
$errors = array_map(function ($i) use ($normal) {
    $expected_tail = (0x7FFFFFFF - (get_random_word(5, $i, 2) & 0x7FFFFFFF) + 0.5) / 2 ** 31;
    // Integrates the two-sided tail probability of `$value` by Simpson's rule
    $value = $normal[$i];
    $weighted = fn ($k) => ($k === 0 ? 1 : 2 + $k % 2 * 2) * exp(-(abs($value) + $k / 50) ** 2 / 2);
    $actual_tail = array_sum(array_map($weighted, range(0, 400))) / 150 * sqrt(2 / M_PI);
    return ($value < 0) === (get_random_word(5, $i, 2) >> 31 === 1) ? abs($actual_tail / $expected_tail - 1) : INF;
}, [$normal->argmin(), $normal->argmax(), $normal->abs()->argmin(), ...range(0, 20)]);
print_json(max($errors) < 3e-4);
?>
--EXPECT--
Random123's known-answer tests
6627e8d5 e169c58d bc57ac4c 9b00dbd8
408f276d 41c83b0e a20bc7c6 6d5451fd
d16cfe09 94fdcceb 5001e420 24126ea1
Device results for full arrays and slices
[true,true,true,true,true,true]
[true,true,true,true,true,true]
[true,true,true,true,true,true]
[true,true,true,true,true,true]
Each type uses the most significant bits
Without a seed each array is new, and keeps its values
[true]
[true]
Normal: the CDF at -2 to 2, times 50
[1.0,8.0,25.0,42.0,49.0]
Each value is the quantile of its random word, also in the tails
true
