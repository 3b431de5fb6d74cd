--TEST--
Random strings convert to exactly the number that PHP parses, and are rejected if they are not numeric
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

$random = new Random\Randomizer(new Random\Engine\Mt19937(1));
$choose_random = fn ($choices) => $choices[$random->getInt(0, count($choices) - 1)];
$generate_digits = fn ($max_length) => substr(sprintf('%019d%d', $random->getInt(0, PHP_INT_MAX), 987654321), 1, mt_rand(0, $max_length));
$generate_sign = fn () => $choose_random(['', '', '-']);
mt_srand(1);

$generators = [
    'short' => fn () => $generate_sign() . $generate_digits(6) . '.' . $generate_digits(9),
    'long' => fn () => $generate_sign() . $generate_digits(20) . '.' . $generate_digits(20),
    'integer' => fn () => $generate_sign() . $choose_random(['', '000']) . $generate_digits(21),
    'small' => fn () => $generate_sign() . $choose_random(['0.', '00.', '.']) . str_repeat('0', mt_rand(0, 9)) . $generate_digits(20),
    'of a double' => fn () => var_export($random->getInt(1, 1 << 53) * 2.0 ** mt_rand(-70, 5), true),
    // The spacing of doubles changes at a power of two
    'near a power of two' => fn () => sprintf('%.*f', mt_rand(8, 20), 2 ** mt_rand(-8, 30) * (1 + mt_rand(-4, 4) / 2 ** 53))
        . $generate_digits(1),
    'halfway' => fn () => $random->getInt(1 << 51, 1 << 54) . $choose_random(['.', '.0', '.5', '.25', '.49', '.51', '.75']),
    'corrupted' => fn () => substr_replace(
        $generate_sign() . $generate_digits(3) . $choose_random(['', '.']) . $generate_digits(9),
        $choose_random([' ', '-', '+', '.', 'e', 'e-', "\0", '/', ':', "\xb1", "\n"]),
        mt_rand(0, 12),
        mt_rand(0, 1),
    ),
];
foreach ($generators as $name => $generate_text) {
    $mismatches = [];
    $match_count = 0;
    for ($i = 0; $i < 20_000; $i++) {
        $text = $generate_text();
        try {
            $actual = HostArray::from([$text], 'double')->toBytes();
        } catch (ValueError) {
            $actual = null;
        }
        if ($actual !== (is_numeric($text) && is_finite($text * 1) ? pack('d', $text * 1) : null)) {
            $mismatches[] = $text;
        } else {
            $match_count++;
        }
    }
    echo "$name: $match_count match, mismatches ", json_encode(array_slice($mismatches, 0, 3), JSON_INVALID_UTF8_SUBSTITUTE), "\n";
}
?>
--EXPECT--
short: 20000 match, mismatches []
long: 20000 match, mismatches []
integer: 20000 match, mismatches []
small: 20000 match, mismatches []
of a double: 20000 match, mismatches []
near a power of two: 20000 match, mismatches []
halfway: 20000 match, mismatches []
corrupted: 20000 match, mismatches []
