--TEST--
floorDiv(), floorMod(), nextAfter() and logAddExp() match NumPy for all pairs of edge values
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

require __DIR__ . '/../numpy.inc';

$floats = [0.0, -0.0, 1.0, -1.0, 0.1, 7.5, -2.0, 1000.0, INF, -INF, NAN];
$values = [
    'char' => [0, 1, -1, 7, -2, 127, -128],
    'int' => [0, 1, -1, 7, -2, 2147483647, -2147483648],
    'uint' => [0, 1, 7, 2, 4294967295],
    'long' => [0, 1, -1, 7, -2, 2 ** 51 - 1, 2 ** 53 + 1, PHP_INT_MAX, PHP_INT_MIN],
    'ulong' => [0, 1, 7, '18446744073709551615'],
    'half' => $floats, 'float' => $floats, 'widest_float' => $floats,
];
$inputs = $cases = [];
foreach ($values as $type => $elements) {
    $b = DeviceArray::from($elements, $type === 'widest_float' ? get_widest_floating_type() : $type);
    $inputs["{$type}s"] = $b;
    $a = $b->reshape([-1, 1]);
    $cases["np.divmod({$type}s[:, None], {$type}s)"] = function () use ($a, $b) {
        DeviceArray::computeAll($results = [$a->floorDiv($b), $a->floorMod($b)]);
        return $results;
    };
    if (is_float($elements[0])) {
        $cases["np.nextafter({$type}s[:, None], {$type}s)"] = fn () => $a->nextAfter($b);
    }
}
$small = $inputs['small'] = create_sample([100], 'long', 2 ** 49, 1);
$divisors = $inputs['divisors'] = DeviceArray::from([[0], [1], [-1], [2], [-7], [2 ** 50 - 1]], 'long');
$bfloats = $inputs['bfloats'] = DeviceArray::from([0, 1, -2, INF], 'bfloat16');
compare_with_numpy($inputs, $cases + [
    'np.divmod(small, divisors)' => fn () => [$small->floorDiv($divisors), $small->floorMod($divisors)],
    'np.fmod(small, divisors)' => fn () => $small % $divisors,
    'np.nextafter(bfloats[1:], bfloats[0])' => fn () => $bfloats->slice(1, 3)->nextAfter(0),
], is_exact: true);

$x = $inputs['floats'];
compare_with_numpy(compact('x'), ['np.logaddexp(x[:, None], x)' => fn () => $x->reshape([-1, 1])->logAddExp($x)]);
?>
--EXPECTF--
np.divmod(chars[:, None], chars): char char
np.divmod(ints[:, None], ints): int int
np.divmod(uints[:, None], uints): uint uint
np.divmod(longs[:, None], longs): long long
np.divmod(ulongs[:, None], ulongs): ulong ulong
np.divmod(halfs[:, None], halfs): half half
np.nextafter(halfs[:, None], halfs): half
np.divmod(floats[:, None], floats): float float
np.nextafter(floats[:, None], floats): float
np.divmod(widest_floats[:, None], widest_floats): %r(double double|float float)%r
np.nextafter(widest_floats[:, None], widest_floats): %r(double|float)%r
np.divmod(small, divisors): long long
np.fmod(small, divisors): long
np.nextafter(bfloats[1:], bfloats[0]): bfloat16
np.logaddexp(x[:, None], x): float
