--TEST--
Each math function is within OpenCL's ULP bound
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

// Simpson's rule, which on these short intervals is accurate to all but the last two bits of a double
function erf($x)
{
    for ($i = 0, $sum = 0; $i <= 4000; $i++) {
        $sum += ($i % 4000 === 0 ? 1 : 2 + $i % 2 * 2) * exp(-($x * $i / 4000) ** 2);
    }
    return $sum * $x / 12000 * M_2_SQRTPI;
}

// Defined only for `$x` of 0.25, 0.5 and 0.75
function gamma($x)
{
    return [3.6256099082219083, M_SQRTPI, 1.2254167024651776][(int) ($x * 4) - 1];
}

// For each method: the error bound in ULPs, and the reference function of x, or of x and y
$functions = [
    'acos' => [4, acos(...)], 'asin' => [4, asin(...)], 'atan' => [5, atan(...)],
    'acosh' => [4, acosh(...)], 'asinh' => [4, asinh(...)], 'atanh' => [5, atanh(...)],
    'cos' => [4, cos(...)], 'sin' => [4, sin(...)], 'tan' => [5, tan(...)],
    'cosh' => [4, cosh(...)], 'sinh' => [4, sinh(...)], 'tanh' => [5, tanh(...)],
    'acospi' => [5, fn ($x) => acos($x) / M_PI], 'asinpi' => [5, fn ($x) => asin($x) / M_PI],
    'atanpi' => [5, fn ($x) => atan($x) / M_PI], 'cospi' => [4, fn ($x) => cos($x * M_PI)],
    'sinpi' => [4, fn ($x) => sin($x * M_PI)], 'tanpi' => [6, fn ($x) => tan($x * M_PI)],
    'degrees' => [2, rad2deg(...)], 'radians' => [2, deg2rad(...)],
    'exp' => [3, exp(...)], 'exp2' => [3, fn ($x) => 2 ** $x], 'exp10' => [3, fn ($x) => 10 ** $x],
    'expm1' => [3, expm1(...)], 'log' => [3, fn ($x) => log($x)], 'log2' => [3, fn ($x) => log($x, 2)],
    'log10' => [3, log10(...)], 'log1p' => [2, log1p(...)], 'logb' => [0, fn ($x) => floor(log($x, 2))],
    'sqrt' => [3, sqrt(...)], 'rsqrt' => [2, fn ($x) => $x ** -0.5], 'cbrt' => [2, fn ($x) => $x ** (1 / 3)],
    'erf' => [16, erf(...)], 'erfc' => [16, fn ($x) => 1 - erf($x)],
    'tgamma' => [16, gamma(...)], 'lgamma' => [64, fn ($x) => log(gamma($x))],
    'signbit' => [0, fn ($x) => $x < 0],
    'atan2' => [6, atan2(...)], 'atan2pi' => [6, fn ($x, $y) => atan2($x, $y) / M_PI],
    'copysign' => [0, copysign(...)], 'fdim' => [0, fn ($x, $y) => max($x - $y, 0)],
    'fmax' => [0, fn ($x, $y) => max($x, $y)], 'fmin' => [0, fn ($x, $y) => min($x, $y)],
    'fmod' => [0, fmod(...)], 'remainder' => [0, fn ($x, $y) => $x - $y * rint($x / $y)],
    'hypot' => [4, hypot(...)], 'pow' => [16, fn ($x, $y) => $x ** $y], 'div' => [3, fdiv(...)],
];
$ys = [-1.5, 0.375, 2.0];
$special = ['acosh' => [1.5, 2.0, 9.0], 'cospi' => [0.0, 0.25, 0.75], 'tanpi' => [0.125, 0.25, -0.25]];
$special += ['signbit' => $ys];

foreach (['float', 'half', ...(has_double() ? ['double'] : [])] as $type) {
    $tested_functions = $type === 'half' ? array_slice($functions, -15) : $functions;
    [$default_x, $y] = [DeviceArray::from([0.25, 0.5, 0.75], $type), DeviceArray::from($ys, $type)];
    $results = [];
    foreach ($tested_functions as $name => [, $function]) {
        $x = isset($special[$name]) ? DeviceArray::from($special[$name], $type) : $default_x;
        $results[$name] = (new \ReflectionMethod($x, $name))->getNumberOfParameters() ? $x->$name($y) : $x->$name();
    }
    $correct_count = 0;
    foreach (read_elements_batched($results) as $name => $values) {
        [$bound, $function] = $functions[$name];
        foreach ($special[$name] ?? [0.25, 0.5, 0.75] as $i => $x) {
            $arity = (new \ReflectionFunction($function))->getNumberOfParameters();
            $expected = $function(...array_slice([$x, $ys[$i]], 0, $arity));
            // The bound for double includes the error of PHP's own result
            $max_ulps = ['half' => 1, 'float' => $bound, 'double' => $bound + (str_starts_with($name, 'erf') ? 200 : 2)];
            if (abs($values[$i] - $expected) <= $max_ulps[$type] * EPSILON[$type] * abs($expected)) {
                $correct_count++;
            } else {
                echo "$name($x) of $type is $values[$i], not $expected\n";
            }
        }
    }
    $counts[$type] = $correct_count;
}
print_json([$counts['float'], $counts['half'], !has_double() || $counts['double'] === $counts['float']]);

echo "Outside their domains\n";
$x = DeviceArray::from([-1, 0, INF, NAN], 'float');
print_arrays([
    'sqrt' => $x->sqrt()->clip(null, 9), 'log' => $x->log(), '1 / x' => 1 / $x, 'x ** 0' => $x ** 0, 'x % 0' => $x % 0,
    'fmax' => $x->fmax(2), 'fmin' => $x->fmin(2), 'clip' => $x->clip(1, 2),
]);
?>
--EXPECT--
[144,45,true]
Outside their domains
sqrt: float NAN 0.0 9.0 NAN
log: float NAN -INF INF NAN
1 / x: float -1.0 INF 0.0 NAN
x ** 0: float 1.0 1.0 1.0 1.0
x % 0: float NAN NAN NAN NAN
fmax: float 2.0 2.0 INF 2.0
fmin: float -1.0 0.0 2.0 2.0
clip: float 1.0 1.0 2.0 NAN
