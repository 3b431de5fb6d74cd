--TEST--
The activation and normalization functions match SciPy, and each is one kernel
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

$x = create_sample([5, 37], 'float');
$h = create_sample([5, 37], 'half');
[$weight, $bias] = [create_sample([37], 'float', 2), create_sample([37], 'float', 2)];
$extreme = DeviceArray::from([[1e4, 1e4, -1e4], [0, -INF, 1], [NAN, 0, 1], [-INF, -INF, -INF], [INF, 0, 1]], 'float');
$empty = DeviceArray::zeros([2, 0], 'float');

compare_with_numpy(compact('x', 'h', 'weight', 'bias', 'extreme', 'empty'), [
    'special.expit(extreme)' => fn () => $extreme->sigmoid(),
    'special.expit(x)' => fn () => $x->sigmoid(),
    'x * special.ndtr(x)' => fn () => $x->gelu(),
    'special.softmax(x, -1)' => fn () => $x->softmax(),
    'special.softmax(x, 0)' => fn () => $x->softmax(0),
    'special.softmax(np.double(h), -1)' => fn () => $h->softmax(),
    'special.softmax(extreme, -1)' => fn () => $extreme->softmax(),
    'special.log_softmax(x, -1)' => fn () => $x->logSoftmax(),
    'special.log_softmax(extreme[:4], -1)' => fn () => $extreme->slice(0, 4)->logSoftmax(),
    '(x - x.mean(-1)[:, None]) / np.sqrt(x.var(-1)[:, None] + 3)' => fn () => $x->layerNorm(epsilon: 3),
    '(x - x.mean(-1)[:, None]) / x.std(-1)[:, None] * weight + bias' => fn () => $x->layerNorm($weight, $bias),
    '(empty, empty, empty)' => fn () => [$empty->softmax(), $empty->logSoftmax(), $empty->layerNorm()],
]);

foreach ([$x->gelu(), $x->softmax(), $x->logSoftmax(), $x->layerNorm($weight, $bias)] as $result) {
    $launch_count = DeviceArray::getStatistics()['launch_count'];
    $result->compute();
    print_json(DeviceArray::getStatistics()['launch_count'] - $launch_count);
}
?>
--EXPECT--
special.expit(extreme): float
special.expit(x): float
x * special.ndtr(x): float
special.softmax(x, -1): float
special.softmax(x, 0): float
special.softmax(np.double(h), -1): half
special.softmax(extreme, -1): float
special.log_softmax(x, -1): float
special.log_softmax(extreme[:4], -1): float
(x - x.mean(-1)[:, None]) / np.sqrt(x.var(-1)[:, None] + 3): float
(x - x.mean(-1)[:, None]) / x.std(-1)[:, None] * weight + bias: float
(empty, empty, empty): float float float
1
1
1
1
