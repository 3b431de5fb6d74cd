<?php

// Compares operations between integer and floating-point arrays with Python's exact fractions.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use Random\Engine\Mt19937;
use Random\Randomizer;

require_once __DIR__ . '/array.inc';
require_once __DIR__ . '/file/file.inc';

const CASE_COUNT = 1500;

// Reads [floating type, integers, floats, addends], and prints each operation's correctly rounded results
const REFERENCE_SCRIPT = <<<'PYTHON'
import math, sys
from fractions import Fraction as F
name, integers, floats, addends = json.load(open(sys.argv[1]))
digits, lowest, limit = (24, -149, 128) if name == 'float' else (53, -1074, 1024)
def round_once(x):
    if isinstance(x, bool) or x == 0: return float(x)
    exponent = abs(x.numerator).bit_length() - x.denominator.bit_length()
    exponent -= abs(x) < F(2) ** exponent
    unit = F(2) ** max(exponent + 1 - digits, lowest)
    x = round(x / unit) * unit
    return float(x) if abs(x) < 2 ** limit else '-INF' if x < 0 else 'INF'
operations = {
    'i + f': lambda i, f, c: i + f, 'f - i': lambda i, f, c: f - i, 'i * f': lambda i, f, c: i * f,
    'i / f': lambda i, f, c: i / f, 'f / i': lambda i, f, c: f / i, 'fma': lambda i, f, c: i * f + c,
    'i % f': lambda i, f, c: i - f * math.trunc(i / f), 'f % i': lambda i, f, c: f - i * math.trunc(f / i),
    'remainder': lambda i, f, c: i - f * round(i / f), 'fdim': lambda i, f, c: max(i - f, F(0)),
    'eq': lambda i, f, c: i == f, 'lt': lambda i, f, c: i < f, 'ge': lambda i, f, c: f >= i,
}
rows = [(F(int(i)), F(f), F(c)) for i, f, c in zip(integers, floats, addends)]
print(json.dumps({key: [round_once(function(*row)) for row in rows] for key, function in operations.items()}))
PYTHON;

// Returns integers of every bit length, paired with floats that cancel them, divide them or span the type's range
function create_mixed_cases($integer_type, $floating_type)
{
    $random = new Randomizer(new Mt19937(1));
    $max_exponent = $floating_type === 'float' ? 125 : 1021;
    $edges = [-1, 1 << BITS[$integer_type] - 1, ~(1 << BITS[$integer_type] - 1), 2 ** 24 + 1, 2 ** 53 + 1];
    for ($cases = []; count($cases) < CASE_COUNT;) {
        $bits = unpack('q', $random->getBytes(8))[1] >> $random->getInt(0, 1) * $random->getInt(0, 60);
        $integer = wrap_integer($edges[count($cases) % 50] ?? $bits, $integer_type) ?: 1;
        $rounded = convert_value($integer, $integer_type, $floating_type);
        $fraction = $random->getInt(2 ** 52, 2 ** 53) / 2 ** 52 * ($random->getInt(0, 1) ? 1 : -1);
        $float = round_to_type(match ($random->getInt(0, 5)) {
            0 => $rounded,
            1 => $rounded * (-1 - $random->getInt(-2, 2) * EPSILON[$floating_type]),
            2 => (float) $random->getInt(1, 100000),
            3 => $fraction * 2.0 ** $random->getInt(-$max_exponent, $max_exponent),
            default => $fraction * 2.0 ** $random->getInt(-20, 70),
        }, $floating_type);
        $product = round_to_type($rounded * $float, $floating_type);
        $addend = is_finite($product) && $random->getInt(0, 1) ? -$product : $float;
        $cases[] = [to_php($integer, $integer_type), $float, $addend];
    }
    return array_map(null, ...$cases);
}

// Returns the number of values checked
function check_mixed_types($integer_type, $floating_type)
{
    $columns = create_mixed_cases($integer_type, $floating_type);
    $path = tempnam(sys_get_temp_dir(), 'mixed');
    file_put_contents($path, json_encode([$floating_type, ...$columns], JSON_PRESERVE_ZERO_FRACTION));
    $script = str_replace('sys.argv[1]', json_encode($path, JSON_UNESCAPED_SLASHES), REFERENCE_SCRIPT);
    $expected = json_decode(run_numpy($script), true);
    unlink($path);

    [$i, $f, $c] = array_map(
        fn ($values, $type) => DeviceArray::from($values, $type),
        $columns,
        [$integer_type, $floating_type, $floating_type],
    );
    $results = read_elements_batched([
        'i + f' => $i + $f, 'f - i' => $f - $i, 'i * f' => $i * $f, 'i / f' => $i / $f, 'f / i' => $f / $i,
        'fma' => $i->fma($f, $c), 'i % f' => $i % $f, 'f % i' => $f->fmod($i), 'remainder' => $i->remainder($f),
        'fdim' => $i->fdim($f), 'eq' => $i->eq($f), 'lt' => $i->lt($f), 'ge' => $f->ge($i),
    ]);
    $min_normal = $floating_type === 'float' ? 2 ** -126 : PHP_FLOAT_MIN;
    $divides_exactly = $floating_type === 'double' || has_correctly_rounded_divide();
    $checked_count = 0;
    foreach ($results as $operation => $values) {
        foreach ($expected[$operation] as $index => $value) {
            $value = ['INF' => INF, '-INF' => -INF]["$value"] ?? $value;
            $ulps = str_contains($operation, '/') && !$divides_exactly ? 3 : 0;
            // A device may flush subnormal numbers to zero
            $tolerance = abs($value) < $min_normal ? abs($value) : $ulps * EPSILON[$floating_type] * abs($value);
            if ($values[$index] != $value && !(is_finite($value) && abs($values[$index] - $value) <= $tolerance)) {
                echo "$operation of ", json_encode(array_column($columns, $index)), " is $values[$index], not $value\n";
                break;
            }
            $checked_count++;
        }
    }
    return $checked_count;
}
