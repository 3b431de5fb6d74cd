<?php

// Compares expressions on complex arrays with NumPy, which receives the inputs as .npy files.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require_once __DIR__ . '/../numpy.inc';
require_once __DIR__ . '/../file/file.inc';

const COMPLEX_PRELUDE = <<<'PYTHON'
    import warnings
    warnings.simplefilter('ignore')
    def encode(result):
        a = np.asarray(result)
        parts = a.ravel().view(a.real.dtype) if a.dtype.kind == 'c' else a.ravel()
        return [a.dtype.name, a.shape, [str(x) if isinstance(x, float) else x for x in parts.tolist()]]

    PYTHON;

function get_complex_types()
{
    return has_double() ? ['complex64', 'complex128'] : ['complex64'];
}

function create_complex_sample($shape, $type = 'complex64', $limit = 2)
{
    $pairs = read_elements(create_sample([...$shape, 2], 'float', $limit, 1 / 64));
    return DeviceArray::from(array_chunk($pairs, 2), $type)->reshape($shape);
}

// Returns the elements of an array or a PHP value as a flat list, with both parts of each complex element
function read_parts($result)
{
    $elements = $result instanceof DeviceArray ? read_elements($result) : [$result];
    return is_array($elements[0] ?? null) ? array_merge(...$elements) : $elements;
}

// Returns the dtype, the shape and the parts of each Python expression
function evaluate_in_numpy($inputs, $expressions, $definitions = '')
{
    static $directory;
    $directory ??= enter_temporary_directory();
    $code = COMPLEX_PRELUDE . "$definitions\n";
    foreach ($inputs as $name => $array) {
        $array->toNpy("$name.npy");
        $code .= "$name = np.load('$name.npy')\n";
    }
    $output = run_numpy($code . 'print(json.dumps([encode(' . implode('), encode(', $expressions) . ')]))');
    return json_decode($output) ?? exit($output);
}

function evaluate_in_php($inputs, $expression)
{
    extract(array_map(fn ($array) => clone $array, $inputs));
    return eval("use OpenCL\\DeviceArray; return $expression;");
}

// `$cases` maps PHP expressions of `$inputs` to Python expressions. Prints each difference, and the number of matches.
function check_cases($inputs, $cases, $tolerance = NUMPY_TOLERANCES['float'])
{
    $match_count = 0;
    $expected_results = array_combine(array_keys($cases), evaluate_in_numpy($inputs, $cases));
    foreach ($expected_results as $expression => [$dtype, $shape, $expected_parts]) {
        $result = evaluate_in_php($inputs, $expression);
        $layout = $result instanceof DeviceArray
            ? [NUMPY_TYPES[$result->type] ?? $result->type, $result->shape]
            : [$dtype, []];
        $parts = read_parts($result);
        $differs = fn ($expected, $i) => !matches_numpy($parts[$i], $expected, $tolerance);
        if ($layout !== [$dtype, $shape] || count($parts) !== count($expected_parts)) {
            echo "$expression is ", json_encode($layout), ', not ', json_encode([$dtype, $shape]), "\n";
        } elseif (($i = array_key_first(array_filter($expected_parts, $differs, ARRAY_FILTER_USE_BOTH))) !== null) {
            echo "$expression has ", var_export($parts[$i], true), " at $i, not $expected_parts[$i]\n";
        } else {
            $match_count++;
        }
    }
    echo $match_count === count($cases) ? 'All' : $match_count, " results match\n";
}
