--TEST--
outer() and tensordot() match NumPy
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

[$a, $b] = [create_sample([3, 4, 5], 'float', 1), create_sample([4, 5, 3], 'float', 1)];
$empty = DeviceArray::zeros([2, 0], 'float');

compare_with_numpy(compact('a', 'b', 'empty'), [
    'np.outer(a, b[0])' => fn () => $a->outer($b[0]),
    'np.outer(empty, b)' => fn () => $empty->outer($b),
    'np.tensordot(a, b)' => fn () => $a->tensordot($b),
    'np.tensordot(a[0], b[0], 0)' => fn () => $a[0]->tensordot($b[0], 0),
    'np.tensordot(a, b, (0, -1))' => fn () => $a->tensordot($b, [0, -1]),
    'np.tensordot(a, b, ([2, 0], [1, 2]))' => fn () => $a->tensordot($b, [[2, 0], [1, 2]]),
    'np.tensordot(a, a, 3)' => fn () => $a->tensordot($a, 3),
    'np.tensordot(empty, empty, (1, 1))' => fn () => $empty->tensordot($empty, [1, 1]),
]);
?>
--EXPECT--
np.outer(a, b[0]): float
np.outer(empty, b): float
np.tensordot(a, b): float
np.tensordot(a[0], b[0], 0): float
np.tensordot(a, b, (0, -1)): float
np.tensordot(a, b, ([2, 0], [1, 2])): float
np.tensordot(a, a, 3): number
np.tensordot(empty, empty, (1, 1)): float
