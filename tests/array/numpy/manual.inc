<?php

// Compares the forms in the tables of docs/numpy.md with NumPy. The including test sets `$uses_libraries`.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../numpy.inc';

// Yields [NumPy code, PHP code]. A single PHP form applies to each NumPy form, and a third column lists values of `f`.
function parse_forms($page)
{
    preg_match_all('/^\| (`.*) \|$/m', $page, $rows);
    foreach ($rows[1] as $row) {
        $cells = str_replace('\|', '|', explode(' | ', $row));
        [$numpy, $php] = array_map(fn ($cell) => explode('`, `', trim($cell, '`')), $cells);
        foreach (array_map(null, $numpy, count($php) === 1 ? array_fill(0, count($numpy), $php[0]) : $php) as $form) {
            foreach (explode(', ', $cells[2] ?? 'f') as $name) {
                yield [
                    str_replace('np.f(', 'np.' . strtolower($name) . '(', $form[0]),
                    str_replace('->f(', "->$name(", $form[1]),
                ];
            }
        }
    }
}

// The result of a write is the array `$a`
function evaluate_form($code, $variables, $is_write)
{
    extract($variables);
    $a = clone $a;
    return eval('use OpenCL\{DeviceArray, Fft, Linalg}; ' . ($is_write ? "$code; return \$a;" : "return $code;"));
}

function describe_value($value, $has_values)
{
    return match (true) {
        $value instanceof DeviceArray => [$value->type, $value->shape, $has_values ? $value->toArray() : []],
        is_array($value) => array_map(fn ($part) => describe_value($part, $has_values), $value),
        default => $value,
    };
}

function matches_description($actual, $expected)
{
    return is_array($actual) && is_array($expected)
        ? count($actual) === count($expected)
            && !in_array(false, array_map(matches_description(...), $actual, $expected))
        : matches_numpy($actual, $expected, NUMPY_TOLERANCES['float']);
}

$variables = [
    'a' => DeviceArray::from([[0.5, -0.75, 2.5, 0], [1.5, 0.25, -2.5, 3], [-1.25, 0.25, 0.875, 7]], 'float'),
    'b' => DeviceArray::from([[2, 2, -0.75, 1], [1.5, -3, 3, -2], [-2, 0.5, 4, 1.5]], 'float'),
    'v' => DeviceArray::from([3, -1, 0.5, 2], 'float'),
    'w' => DeviceArray::from([2, 9, -4], 'float'),
    'm' => DeviceArray::from([[1, 0, 0, 1], [0, 1, 1, 0], [1, 1, 0, 0]], 'bool'),
    'n' => DeviceArray::from([[1, 1, 0, 0], [0, 0, 1, 1], [0, 1, 0, 1]], 'bool'),
    'i' => DeviceArray::from([2, 0, 2, 1], 'int'),
    'j' => DeviceArray::from([3, 1, 0, 5], 'int'),
    'z' => DeviceArray::from([[1, 2], [-3, 0.5], [0, -1], [2, 2]], 'complex64'),
    's' => [2, 4],
    'k' => 2,
    'rows' => [4, 5],
];
$path = tempnam(sys_get_temp_dir(), 'numpy');
$forms = [...parse_forms(file_get_contents(__DIR__ . '/../../../docs/numpy.md'))];
$forms = array_values(array_filter($forms, fn ($form) => preg_match('/Fft::|Linalg::/', $form[1]) == $uses_libraries));

$code = "import ml_dtypes\nfrom scipy import signal\nfrom numpy.lib.stride_tricks import sliding_window_view\n";
foreach ($variables as $name => $value) {
    $code .= "$name = " . match (true) {
        !$value instanceof DeviceArray => json_encode($value),
        $value->type === 'complex64' => 'np.array(' . json_encode($value) . ", 'f').view('F').ravel()",
        default => format_numpy_array($value),
    } . "\n";
}
$code .= 'path, forms, types = json.loads(r"""' . json_encode(["$path.npy", $forms, NUMPY_TYPES]) . '""")' . "\n";
$output = run_numpy($code . <<<'PYTHON'
    np.seterr(all='ignore')
    t, rng, type_names = np.float32, np.random.default_rng(), {numpy: php for php, numpy in types.items()}
    def describe_value(value, has_values):
        value = np.asarray(value) if isinstance(value, np.complexfloating) else value
        if isinstance(value, np.ndarray):
            elements = describe_value(value.tolist(), True) if has_values else []
            return [type_names.get(value.dtype.name, value.dtype.name), value.shape, elements]
        if isinstance(value, (list, tuple)):
            return [describe_value(part, has_values) for part in value]
        if isinstance(value, (type, np.dtype)):
            return type_names.get(np.dtype(value).name, np.dtype(value).name)
        value = value.item() if isinstance(value, np.generic) else value
        if isinstance(value, complex):
            return describe_value([value.real, value.imag], True)
        return str(value) if isinstance(value, float) else value
    def evaluate_form(code):
        scope = dict(globals(), a=a.copy())
        exec(code if '= ' in code else f'result = {code}', scope)
        is_write, has_values = scope.get('result') is None, 'rng.' not in code and 'empty' not in code
        return is_write, has_values, describe_value(scope['a' if is_write else 'result'], has_values)
    print(json.dumps([evaluate_form(numpy) for numpy, php in forms]))
    PYTHON);
$references = json_decode($output) ?? exit($output);

$variables += ['t' => 'float', 'path' => $path];
$results = array_map(fn ($form, $reference) => evaluate_form($form[1], $variables, $reference[0]), $forms, $references);
// Shares kernels between the forms
DeviceArray::computeAll(array_filter($results, fn ($result) => $result instanceof DeviceArray));
foreach ($references as $index => [, $has_values, $expected]) {
    $actual = describe_value($results[$index], $has_values);
    if (!matches_description($actual, $expected)) {
        echo implode(' and ', $forms[$index]), ' differ: ', json_encode($expected), "\n";
        var_export($actual);
    }
}
array_map(unlink(...), glob("$path*"));
echo count($forms), " forms compared\n";
