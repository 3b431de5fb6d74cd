--TEST--
cumprod(), diff() and linearRecurrence() match NumPy and SciPy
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

$x = create_sample([3, 700], 'float', 1);
$c = create_sample([3, 700], 'float', 1);
$bytes = create_sample([4, 6], 'char', 127, 1);
$late = DeviceArray::from([...array_fill(0, 700, 0), 1, 1], 'float');

compare_with_numpy(compact('x', 'bytes', 'late'), [
    'np.cumprod(x / 8 + 1, -1)' => fn () => ($x / 8 + 1)->cumprod(),
    'np.cumprod(bytes, 0)' => fn () => $bytes->cumprod(0),
    'np.diff(x)' => fn () => $x->diff(),
    'np.diff(bytes, 3, 0)' => fn () => $bytes->diff(3, 0),
    'np.diff(bytes > 0)' => fn () => $bytes->gt(0)->diff(),
    '(np.diff(bytes, 0), np.diff(bytes, 9))' => fn () => [$bytes->diff(0), $bytes->diff(PHP_INT_MAX)],
    'signal.lfilter([1], [1, -0.9], x)' => fn () => $x->linearRecurrence(0.9),
    'signal.lfilter([1], [1, 0.5], bytes, 0)' => fn () => $bytes->linearRecurrence(-0.5, 0),
    'signal.lfilter([1], [1, -1000], late)' => fn () => $late->linearRecurrence(1000),
    'x[:, :0]' => fn () => $x->slice(0, 0, axis: 1)->linearRecurrence(2),
]);

echo "Coefficients that vary along each axis\n";
foreach ([$c, $c->slice(0, 1), $c->slice(5, 1, axis: 1)] as $coefficients) {
    $expected = $x->toArray();
    foreach (($x * 0 + $coefficients)->toArray() as $row => $row_coefficients) {
        for ($i = 1; $i < count($row_coefficients); $i++) {
            $expected[$row][$i] += $row_coefficients[$i] * $expected[$row][$i - 1];
        }
    }
    $actual = $x->transpose()->linearRecurrence($coefficients->transpose(), axis: 0)->transpose();
    print_json(($actual - DeviceArray::from($expected, 'float'))->abs()->max() < 1e-4);
}
?>
--EXPECT--
np.cumprod(x / 8 + 1, -1): float
np.cumprod(bytes, 0): long
np.diff(x): float
np.diff(bytes, 3, 0): char
np.diff(bytes > 0): bool
(np.diff(bytes, 0), np.diff(bytes, 9)): char char
signal.lfilter([1], [1, -0.9], x): float
signal.lfilter([1], [1, 0.5], bytes, 0): float
signal.lfilter([1], [1, -1000], late): float
x[:, :0]: float
Coefficients that vary along each axis
true
true
true
