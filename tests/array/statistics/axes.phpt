--TEST--
Reductions over a list of axes match NumPy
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

$x = create_sample([3, 4, 2, 5], 'float', 2);
$h = create_sample([3, 4, 5], 'half');
$empty = DeviceArray::zeros([0, 2, 3], 'float');

compare_with_numpy(compact('x', 'h', 'empty'), [
    'x.sum((1, 2))' => fn () => $x->sum([1, 2]),
    'x.sum((-1, 0), keepdims=True)' => fn () => $x->sum([-1, 0], keepDims: true),
    'x.sum((0, 1, 2, 3))' => fn () => $x->sum([0, 1, 2, 3]),
    'x.sum(())' => fn () => $x->sum([]),
    'x.mean((0, 2, 3))' => fn () => $x->mean([0, 2, 3]),
    'x.max((0, 2))' => fn () => $x->max([0, 2]),
    'x.min((0, 2))' => fn () => $x->reduce('min(a, b)', INF, [0, 2]),
    'x.transpose(1, 3, 0, 2).reshape(4, 5, 6).argmax(-1)' => fn () => $x->argmax([2, 0]),
    'np.linalg.norm(x, axis=(1, 3))' => fn () => $x->norm([1, 3]),
    'x.var((0, 3), keepdims=True, ddof=1)' => fn () => $x->var([0, 3], keepDims: true, ddof: 1),
    'x.std(ddof=2)' => fn () => $x->std(ddof: 2),
    'x.var(2, ddof=5)' => fn () => $x->var(2, ddof: 5),
    'special.logsumexp(x * 100, (1, 3))' => fn () => ($x * 100)->logSumExp([1, 3]),
    'np.double(h).sum((0, 2))' => fn () => $h->sum([0, 2]),
    '(empty.mean((0, 2)), empty.all((0, 2)))' => fn () => [$empty->mean([0, 2]), $empty->all([0, 2])],
    'special.logsumexp(empty, 0)' => fn () => $empty->logSumExp(0),
]);
?>
--EXPECT--
x.sum((1, 2)): float
x.sum((-1, 0), keepdims=True): float
x.sum((0, 1, 2, 3)): float
x.sum(()): float
x.mean((0, 2, 3)): float
x.max((0, 2)): float
x.min((0, 2)): float
x.transpose(1, 3, 0, 2).reshape(4, 5, 6).argmax(-1): long
np.linalg.norm(x, axis=(1, 3)): float
x.var((0, 3), keepdims=True, ddof=1): float
x.std(ddof=2): number
x.var(2, ddof=5): float
special.logsumexp(x * 100, (1, 3)): float
np.double(h).sum((0, 2)): half
(empty.mean((0, 2)), empty.all((0, 2))): float bool
special.logsumexp(empty, 0): float
