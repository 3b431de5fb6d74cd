--TEST--
Complex functions follow NumPy at zeros, infinities, NaN and branch cuts, and are accurate for large and tiny parts
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
skip_without_numpy();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/complex.inc';

// The reference has more precision and range than the type. `exact` is NumPy's own result, for non-finite operands.
const DEFINITIONS = <<<'PYTHON'
    def widen(f, *operands):
        exact = f(*operands)
        wide = f(*[operand.astype(np.clongdouble) for operand in operands]).astype(exact.dtype)
        is_regular = np.all([np.isfinite(operand) & (operand != 0) for operand in operands], axis=0)
        return np.where(is_regular, wide, exact).astype(operands[0].dtype)
    PYTHON;

const FUNCTIONS = [
    '$z->abs()' => 'abs', '$z->angle()' => 'np.angle', '$z->sqrt()' => 'np.sqrt', '$z->log()' => 'np.log',
    '$z->exp()' => 'np.exp', '$z->sign()' => 'np.sign', '-$z' => 'np.negative', '$z->sinh()' => 'np.sinh',
    '$z->cosh()' => 'np.cosh', '$z->tanh()' => 'np.tanh', '$z->sin()' => 'np.sin', '$z->cos()' => 'np.cos',
    '$z->tan()' => 'np.tan',
];

function create_pairs($values)
{
    return array_merge(...array_map(fn ($first) => array_map(fn ($second) => [$first, $second], $values), $values));
}

function parse_float($text)
{
    return ['nan' => NAN, 'inf' => INF, '-inf' => -INF][$text] ?? (float) $text;
}

// With `$checks_signs`, a zero or an infinity must have the expected sign
function is_close($actual, $expected, $bound, $checks_signs)
{
    if (is_nan($expected) || is_infinite($expected) || ($expected == 0 && $actual == 0)) {
        return $checks_signs ? is_same($actual, $expected) : is_same(abs($actual), abs($expected));
    }
    return abs($actual - $expected) <= $bound;
}

// `$is_correct` receives the parts of the operands, a part of the result, and its expected value
function check_results($expression, $inputs, $result, $expected_parts, $is_correct)
{
    $operands = array_map(read_elements(...), $inputs);
    $expected_elements = array_chunk(array_map(parse_float(...), $expected_parts), 2);
    foreach (read_elements($result) as $i => $actual) {
        [$parts, $expected] = [array_merge(...array_column($operands, $i)), $expected_elements[$i]];
        if (!$is_correct($parts, $actual[0], $expected[0]) || !$is_correct($parts, $actual[1], $expected[1])) {
            echo "$expression of ", implode(' ', $parts), ' is ', implode(' ', $actual);
            echo ', not ', implode(' ', $expected), "\n";
        }
    }
}

function check_type($type, $epsilon, $minimum, $maximum, $max_exponent)
{
    $special = [0.0, -0.0, 1.0, -2.5, INF, -INF, NAN];
    $extreme = [$maximum, -$maximum / 3, $maximum ** 0.6, $minimum ** 0.6, -3 * $minimum, 0.6];
    $inputs = ['z' => DeviceArray::from(create_pairs([...$special, ...$extreme, $max_exponent, 1e-6, -0.8]), $type)];
    $results = array_map(fn ($source) => evaluate_in_php($inputs, $source)->astype($type), array_keys(FUNCTIONS));
    $references = evaluate_in_numpy($inputs, array_map(fn ($name) => "widen($name, z)", FUNCTIONS), DEFINITIONS);
    DeviceArray::computeAll($results);
    foreach (array_keys(FUNCTIONS) as $i => $expression) {
        // C99 leaves some signs unspecified beside a NaN, and at infinity for the periodic functions
        $has_sign = fn ($sum) => !is_nan($sum) && (is_finite($sum) || preg_match('/sqrt|log|angle/', $expression));
        $is_correct = fn ($parts, $actual, $expected)
            => is_close($actual, $expected, 16 * $epsilon * abs($expected) + $minimum, $has_sign(array_sum($parts)));
        check_results($expression, $inputs, $results[$i], $references[$i][2], $is_correct);
    }

    foreach ([$special, [0.0, ...$extreme]] as $values) {
        $pairs = create_pairs(create_pairs($values));
        [$a, $b] = array_map(fn ($index) => DeviceArray::from(array_column($pairs, $index), $type), [0, 1]);
        [[, , $reference]] = evaluate_in_numpy(compact('a', 'b'), ['widen(np.divide, a, b)'], DEFINITIONS);
        // Cancellation makes the error proportional to the quotient's magnitude. A part that underflows has no sign.
        $is_correct = function ($parts, $actual, $expected) use ($epsilon, $minimum, $values) {
            $bound = fdiv(max(abs($parts[0]), abs($parts[1])), max(abs($parts[2]), abs($parts[3]))) * 16 * $epsilon;
            return is_close($actual, $expected, $bound + $minimum, in_array(INF, $values));
        };
        check_results('$a / $b', [$a, $b], $a / $b, $reference, $is_correct);
    }
}

check_type('complex64', 2 ** -24, 2 ** -126, 3e38, 89.0);
if (has_double()) {
    check_type('complex128', 2 ** -53, 2 ** -1022, 1.7e308, 710.0);
}

// A small part of a quotient survives beside a large one
print_json(array_map(
    fn ($part) => sprintf('%.5e', $part),
    (DeviceArray::from([1e37, 1e-37], 'complex64') / [1e24, 1e-24])->toArray(),
));
print_json((DeviceArray::from([[1, 2], [0, 0], [0, 0], [0, 2]], 'complex64') ** DeviceArray::from([5, 0, 1.5, -2], 'float'))->toArray());
?>
--EXPECT--
["1.00000e+13","-1.00000e-35"]
[[41.0,-38.0],[1.0,0.0],[0.0,0.0],[-0.25,-0.0]]
