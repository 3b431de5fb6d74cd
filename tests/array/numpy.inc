<?php

// Compares expressions on DeviceArrays with their equivalents in NumPy and SciPy.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require_once __DIR__ . '/array.inc';
require_once __DIR__ . '/../python.inc';

const NUMPY_TYPES = [
    'bool' => 'bool', 'char' => 'int8', 'uchar' => 'uint8', 'short' => 'int16', 'ushort' => 'uint16',
    'int' => 'int32', 'uint' => 'uint32', 'long' => 'int64', 'ulong' => 'uint64',
    'half' => 'float16', 'bfloat16' => 'ml_dtypes.bfloat16', 'float' => 'float32', 'double' => 'float64',
];

// Relative to the larger of the expected value's magnitude and 1. A PHP float may come from a float array.
const NUMPY_TOLERANCES = ['half' => 2e-3, 'bfloat16' => 2e-2, 'float' => 2e-5, 'double' => 1e-12, 'number' => 2e-5];

// Floats are strings, since JSON has no NaN or infinity, and so are integers above PHP_INT_MAX
const NUMPY_PRELUDE = <<<'PYTHON'
    import warnings, ml_dtypes
    from scipy import signal, special
    warnings.simplefilter('ignore')
    def encode(result):
        arrays = [np.asarray(part) for part in (result if isinstance(result, tuple) else [result])]
        return [[a.shape, [str(x) if isinstance(x, float) or x >= 2**63 else x for x in a.ravel().tolist()]]
            for a in arrays]

    PYTHON;

function format_numpy_array($array)
{
    $elements = array_map(
        fn ($value) => is_float($value) ? "float('" . var_export($value, true) . "')" : (string) ($value ?: 0),
        read_elements($array),
    );
    return sprintf(
        'np.array([%s], %s).reshape(%s)',
        implode(',', $elements),
        str_contains($type = NUMPY_TYPES[$array->type], '.') ? $type : "'$type'",
        json_encode($array->shape),
    );
}

function matches_numpy($actual, $expected, $tolerance)
{
    if (!is_float($actual)) {
        return $actual === $expected;
    }
    $expected = ['nan' => NAN, 'inf' => INF, '-inf' => -INF][$expected] ?? (float) $expected;
    return is_same($actual, $expected)
        || ($tolerance > 0 && is_finite($expected) && abs($actual - $expected) <= $tolerance * max(abs($expected), 1));
}

// Returns the type of `$result`, or a description of its first difference from NumPy's
function describe_result($result, $expected_shape, $expected_elements, $is_exact)
{
    [$type, $shape, $elements] = $result instanceof DeviceArray
        ? [$result->type, $result->shape, read_elements($result)]
        : ['number', [], [$result]];
    if ($shape !== $expected_shape) {
        return 'WRONG: the shape ' . json_encode($shape) . ', not ' . json_encode($expected_shape);
    }
    foreach ($expected_elements as $i => $expected) {
        if (!matches_numpy($elements[$i], $expected, $is_exact ? 0 : NUMPY_TOLERANCES[$type] ?? 0)) {
            return 'WRONG: ' . var_export($elements[$i], true) . " at $i, not " . json_encode($expected);
        }
    }
    return $type;
}

// Each of `$cases` maps a Python expression of `$inputs` to a function that computes the same from DeviceArrays.
// Prints the types of each result that matches.
function compare_with_numpy($inputs, $cases, $is_exact = false)
{
    $code = NUMPY_PRELUDE;
    foreach ($inputs as $name => $array) {
        $code .= "$name = " . format_numpy_array($array) . "\n";
    }
    $output = run_numpy($code . 'print(json.dumps([encode(' . implode('), encode(', array_keys($cases)) . ')]))');
    $expected_results = json_decode($output) ?? exit($output);
    foreach (array_keys($cases) as $i => $expression) {
        $result = $cases[$expression]();
        echo "$expression: ", implode(' ', array_map(
            fn ($part, $expected) => describe_result($part, $expected[0], $expected[1], $is_exact),
            is_array($result) ? $result : [$result],
            $expected_results[$i],
        )), "\n";
    }
}

// Returns seeded random multiples of `$step` between -`$limit` and `$limit`, with a fraction `$nan_share` of NaNs
function create_sample($shape, $type, $limit = 8, $step = 1 / 1024, $nan_share = 0)
{
    static $randomizer = new \Random\Randomizer(new \Random\Engine\Mt19937(17));
    $elements = [];
    for ($i = array_product($shape); $i > 0; $i--) {
        $is_nan = $randomizer->getInt(0, 999) < 1000 * $nan_share;
        $elements[] = $is_nan ? NAN : $randomizer->getInt((int) (-$limit / $step), (int) ($limit / $step)) * $step;
    }
    return DeviceArray::from($elements, $type)->reshape($shape);
}
