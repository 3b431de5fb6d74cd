--TEST--
uniqueCounts() and uniqueInverse() match NumPy, by sorting and by counting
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

$x = create_sample([9, 31], 'float', 20, 1, nan_share: 0.05);
$bytes = create_sample([200, 200], 'char', 127, 1);
$empty = DeviceArray::zeros([0, 2], 'float');

compare_with_numpy(compact('x', 'bytes', 'empty'), [
    'np.unique(x, return_counts=True)' => fn () => $x->uniqueCounts(),
    'np.unique(x, return_inverse=True)' => fn () => $x->uniqueInverse(),
    'np.unique(x[:1, :1], return_counts=True)' => fn () => $x->reshape(-1)->slice(0, 1)->uniqueCounts(),
    'np.unique(bytes & -3, return_counts=True)' => fn () => ($bytes & -3)->uniqueCounts(),
    'np.unique(bytes & -3, return_inverse=True)' => fn () => ($bytes & -3)->uniqueInverse(),
    'np.unique(empty, return_counts=True)' => fn () => $empty->uniqueCounts(),
    'np.unique(empty, return_inverse=True)' => fn () => $empty->uniqueInverse(),
]);
?>
--EXPECT--
np.unique(x, return_counts=True): float long
np.unique(x, return_inverse=True): float long
np.unique(x[:1, :1], return_counts=True): float long
np.unique(bytes & -3, return_counts=True): char long
np.unique(bytes & -3, return_inverse=True): char long
np.unique(empty, return_counts=True): float long
np.unique(empty, return_inverse=True): float long
