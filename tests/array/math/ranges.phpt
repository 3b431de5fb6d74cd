--TEST--
The math functions of float and double are within OpenCL's ULP bounds over their whole range
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../array.inc';
require_once __DIR__ . '/../../python.inc';

skip_without_numpy();
skip_on_oclgrind('uses no math fallbacks, and is too slow');
if (!OpenCL\Tests\Arrays\has_double() || !(get_device_info('single_fp_config') & CL_FP_DENORM)) {
    die('skip the device has no double, or no subnormal floats');
}
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../numpy.inc';
require_once __DIR__ . '/../file/file.inc';

const MAX_ULPS = [
    'rint' => 0, 'floor' => 0, 'ceil' => 0, 'trunc' => 0, 'round' => 0, 'exp' => 3, 'expm1' => 3, 'sinh' => 4,
    'cosh' => 4, 'tanh' => 5, 'erf' => 16, 'erfc' => 16, 'log' => 3, 'log2' => 3, 'log10' => 3, 'log1p' => 2,
    'asinh' => 4, 'acosh' => 4, 'atanh' => 5, 'sin' => 4, 'cos' => 4, 'tan' => 5, 'atan' => 5,
    'atan2' => 6, 'hypot' => 4, 'pow' => 16, 'fmod' => 0, 'remainder' => 0,
];

enter_temporary_directory();
echo run_numpy(<<<'PYTHON'
    np.seterr(all='ignore')
    rng, count = np.random.default_rng(1), 1000
    uniform = lambda limit: rng.uniform(-limit, limit, count)
    draw_magnitudes = lambda low, high: 2 ** rng.uniform(low, high, count) * rng.choice([-1, 1], count)
    for name, dtype in ('float', np.float32), ('double', np.float64):
        info, divisors = np.finfo(dtype), draw_magnitudes(-20, 20)
        edges = [0, np.inf, np.nan, 1, 2, 3, 0.5, 2.5, 0.5 - info.eps / 4, 1 / info.eps + 1, 89.4, 710.4, info.max]
        edges = np.array(edges + [info.max / 1.5, info.tiny, info.smallest_subnormal], dtype)
        draw_any = lambda: draw_magnitudes(info.minexp - info.nmant, info.maxexp - 1)
        np.save(name, np.concatenate([
            np.reshape(np.meshgrid([edges, -edges], [edges, -edges]), (2, -1)),
            [draw_any(), draw_any()],
            [uniform(2), uniform(40)],
            [uniform(30), np.rint(uniform(9))],
            [uniform(info.maxexp), uniform(9)],
            [1 + draw_magnitudes(-info.nmant, -2), draw_magnitudes(0, info.nmant)],
            [np.rint(draw_magnitudes(0, info.nmant + 2)) / 2 * divisors, divisors],
            [np.rint(draw_magnitudes(0, 42)) * np.pi / 2, uniform(1)],
        ], 1).astype(dtype))
    PYTHON);

foreach (['float', 'double'] as $type) {
    [$x, $y] = [...DeviceArray::fromNpy("$type.npy")];
    $apply = fn ($name) => (new \ReflectionMethod($x, $name))->getNumberOfParameters() ? $x->$name($y) : $x->$name();
    DeviceArray::stack(array_map($apply, array_keys(MAX_ULPS)))->toNpy("$type-results.npy");
}

echo run_numpy('max_ulps = ' . json_encode(MAX_ULPS) . "\n" . <<<'PYTHON'
    import math
    np.seterr(all='ignore')
    apply_to_doubles = lambda f: lambda *operands: np.vectorize(f)(*np.float64(operands)).astype(np.longdouble)
    references = dict(
        erf=apply_to_doubles(math.erf),
        erfc=apply_to_doubles(math.erfc),
        remainder=apply_to_doubles(lambda x, y: np.nan if y == 0 or math.isinf(x) else math.remainder(x, y)),
        round=lambda x: np.trunc(x) + np.copysign(abs(np.modf(x)[0]) >= 0.5, x),
    )
    for type_name in 'float', 'double':
        operands, checked_count = np.load(f'{type_name}.npy').astype(np.longdouble), 0
        for (name, bound), actual in zip(max_ulps.items(), np.load(f'{type_name}-results.npy')):
            reference = references.get(name) or getattr(np, name)
            exact = reference(*operands[:2 if name == 'remainder' else getattr(reference, 'nin', 1)])
            rounded = exact.astype(actual.dtype)
            is_close = (actual == rounded) | ((exact != 0) & (abs(actual - exact) <= bound * abs(np.spacing(rounded))))
            is_correct = np.where(np.isnan(exact), np.isnan(actual), is_close & (np.signbit(actual) == np.signbit(exact)))
            checked_count += is_correct.sum()
            for i in np.flatnonzero(~is_correct)[:2]:
                print(type_name, name, operands[:, i], 'is', actual[i], 'not', exact[i])
        print(type_name, checked_count)
    PYTHON);
?>
--EXPECT--
float 224672
double 224672
