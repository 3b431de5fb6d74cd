--TEST--
trace(), matrixPower() and cross() match NumPy, and the factorizations accept views, lazy arrays and integers
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
require __DIR__ . '/../linalg/linalg.inc';

skip_without_numpy();
skip_without_lapack();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\Linalg;

require __DIR__ . '/../numpy.inc';

$inputs = [
    'a' => create_sample([2, 3, 3], 'float', 1),
    'b' => create_sample([3, 5], 'float'),
    'i' => create_sample([3, 3], 'short', 9, 1),
    'v' => create_sample([3], 'float'),
];
extract($inputs);
compare_with_numpy($inputs, [
    'np.linalg.trace(a)' => fn () => Linalg::trace($a),
    'np.linalg.trace(b, offset=3)' => fn () => Linalg::trace($b, 3),
    'np.linalg.trace(b, offset=-3)' => fn () => Linalg::trace($b, PHP_INT_MIN),
    'np.linalg.trace(i, offset=-1)' => fn () => Linalg::trace($i, -1),
    'np.linalg.matrix_power(a, 0)' => fn () => Linalg::matrixPower($a, 0),
    'np.linalg.matrix_power(a, 1)' => fn () => Linalg::matrixPower($a, 1),
    'np.linalg.matrix_power(a, 11)' => fn () => Linalg::matrixPower($a, 11),
    'np.linalg.matrix_power(i.astype(int), 6)' => fn () => Linalg::matrixPower($i, 6),
    'np.linalg.matrix_power(i, -2)' => fn () => Linalg::matrixPower($i, -2),
    'np.linalg.cross(a, v)' => fn () => Linalg::cross($a, $v),
    'np.linalg.cross(v, b, axis=0)' => fn () => Linalg::cross($v, $b, 0),
    'np.linalg.cross(i, i.T)' => fn () => Linalg::cross($i, $i->transpose()),
    'np.linalg.cross(a[:0], v)' => fn () => Linalg::cross($a[':0'], $v),
    'np.linalg.solve(i, b[::-1, ::2])' => fn () => Linalg::solve($i, $b['::-1, ::2']),
    'np.linalg.inv(a[1] + 3 * i)' => fn () => Linalg::inv($a[1] + 3 * $i),
    'np.linalg.det(a[1])' => fn () => Linalg::det($a[1]),
    'np.linalg.svdvals(np.broadcast_to(b.T, (2, 5, 3)))' => fn () => Linalg::svdvals($b->transpose()->broadcastTo([2, 5, 3])),
]);
?>
--EXPECT--
np.linalg.trace(a): float
np.linalg.trace(b, offset=3): number
np.linalg.trace(b, offset=-3): number
np.linalg.trace(i, offset=-1): number
np.linalg.matrix_power(a, 0): float
np.linalg.matrix_power(a, 1): float
np.linalg.matrix_power(a, 11): float
np.linalg.matrix_power(i.astype(int), 6): long
np.linalg.matrix_power(i, -2): double
np.linalg.cross(a, v): float
np.linalg.cross(v, b, axis=0): float
np.linalg.cross(i, i.T): short
np.linalg.cross(a[:0], v): float
np.linalg.solve(i, b[::-1, ::2]): double
np.linalg.inv(a[1] + 3 * i): float
np.linalg.det(a[1]): number
np.linalg.svdvals(np.broadcast_to(b.T, (2, 5, 3))): float
