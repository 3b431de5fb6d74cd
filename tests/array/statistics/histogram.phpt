--TEST--
histogram() matches NumPy, also for values on the edges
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

$x = create_sample([40, 500], 'float', 8, 1 / 8);
$gaps = DeviceArray::from([NAN, -INF, 0, 0.1, 0.3, 0.7, 1, INF], 'float');
$times = DeviceArray::from([2 ** 60, 2 ** 60 + 1, 2 ** 60 + 2], 'long');
$empty = DeviceArray::zeros(0, 'float');

compare_with_numpy(compact('x', 'gaps', 'times', 'empty'), [
    'np.histogram(x)' => fn () => $x->histogram(),
    'np.histogram(x, 48, (-1, 5))' => fn () => $x->histogram(48, [-1, 5]),
    'np.histogram(x + 2 ** 20, 32)' => fn () => ($x + 2 ** 20)->histogram(32),
    'np.histogram(x, [-2, 0, 0, 0.5, 7])' => fn () => $x->histogram([-2, 0, 0, 0.5, 7]),
    'np.histogram(gaps, 10, (0, 1))' => fn () => $gaps->histogram(10, [0, 1]),
    'np.histogram(gaps, [-np.inf, 0.5, np.inf])' => fn () => $gaps->histogram([-INF, 0.5, INF]),
    'np.histogram(gaps[6], 2)' => fn () => $gaps->slice(6, 1)->histogram(2),
    'np.histogram(times, times)' => fn () => $times->histogram($times),
    'np.histogram(empty, 2)' => fn () => $empty->histogram(2),
]);
?>
--EXPECT--
np.histogram(x): long float
np.histogram(x, 48, (-1, 5)): long float
np.histogram(x + 2 ** 20, 32): long float
np.histogram(x, [-2, 0, 0, 0.5, 7]): long float
np.histogram(gaps, 10, (0, 1)): long float
np.histogram(gaps, [-np.inf, 0.5, np.inf]): long float
np.histogram(gaps[6], 2): long float
np.histogram(times, times): long long
np.histogram(empty, 2): long float
