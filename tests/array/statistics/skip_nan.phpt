--TEST--
Reductions with skipNan match the nan functions of NumPy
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

$x = create_sample([6, 4, 9], 'float', 2, nan_share: 0.3);
$edge = DeviceArray::from([[NAN, NAN, NAN], [NAN, 2, NAN], [1, NAN, INF], [-INF, NAN, -INF], [0, NAN, 0]], 'float');
$integers = create_sample([20], 'short', 100, 1);

compare_with_numpy(compact('x', 'edge', 'integers'), [
    'np.nansum(x)' => fn () => $x->sum(skipNan: true),
    'np.nanprod(edge, 1)' => fn () => $edge->prod(1, skipNan: true),
    'np.nanmean(x, (0, 2))' => fn () => $x->mean([0, 2], skipNan: true),
    'np.nanmean(edge, 1)' => fn () => $edge->mean(1, skipNan: true),
    'np.nanstd(x, 0, keepdims=True)' => fn () => $x->std(0, keepDims: true, skipNan: true),
    'np.nanvar(x, ddof=1)' => fn () => $x->var(skipNan: true, ddof: 1),
    'np.nanvar(edge, 1, ddof=1)' => fn () => $edge->var(1, skipNan: true, ddof: 1),
    'np.nanmin(edge, 1)' => fn () => $edge->min(1, skipNan: true),
    'np.nanmax(x, (0, 2))' => fn () => $x->max([0, 2], skipNan: true),
    'np.nanargmin(x)' => fn () => $x->argmin(skipNan: true),
    'np.nanargmax(x, 2)' => fn () => $x->argmax(2, skipNan: true),
    'np.nan_to_num(edge).any(1)' => fn () => $edge->any(1, skipNan: true),
    'np.log(np.nansum(np.exp(edge), 1))' => fn () => $edge->logSumExp(1, skipNan: true),
    'np.nansum(edge, 1)' => fn () => $edge->reduce('a + b', 0, 1, skipNan: true),
    'np.nanmax(integers)' => fn () => $integers->max(skipNan: true),
]);
?>
--EXPECT--
np.nansum(x): number
np.nanprod(edge, 1): float
np.nanmean(x, (0, 2)): float
np.nanmean(edge, 1): float
np.nanstd(x, 0, keepdims=True): float
np.nanvar(x, ddof=1): number
np.nanvar(edge, 1, ddof=1): float
np.nanmin(edge, 1): float
np.nanmax(x, (0, 2)): float
np.nanargmin(x): number
np.nanargmax(x, 2): long
np.nan_to_num(edge).any(1): bool
np.log(np.nansum(np.exp(edge), 1)): float
np.nansum(edge, 1): float
np.nanmax(integers): number
