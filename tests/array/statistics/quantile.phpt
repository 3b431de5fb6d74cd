--TEST--
median() and quantile() match NumPy, for short and long rows and for ordered and repeated values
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

$x = create_sample([7, 300], 'float');
$gaps = create_sample([50, 40], 'float', nan_share: 0.03);
$bytes = create_sample([40000], 'char', 3, 1);
$wide = create_sample([3, 101], get_widest_floating_type());
$ramp = DeviceArray::arange(0, 20001, 1, 'float');
$empty = DeviceArray::zeros([2, 0], 'float');
$q = [0.9, 0, 0.25, 0.25, 1, 0.251, 0.5];

compare_with_numpy(compact('x', 'gaps', 'bytes', 'wide', 'ramp', 'empty'), [
    'np.median(x)' => fn () => $x->median(),
    'np.median(x, 1, keepdims=True)' => fn () => $x->median(1, keepDims: true),
    'np.median(x, 0)' => fn () => $x->median(0),
    'np.median(x.reshape(7, 3, 100), (0, 2))' => fn () => $x->reshape([7, 3, 100])->median([0, 2]),
    'np.quantile(x, ' . json_encode($q) . ', -1)' => fn () => $x->quantile($q, -1),
    'np.quantile(x, np.arange(1001) / 1000)' => fn () => $x->quantile(array_map(fn ($i) => $i / 1000, range(0, 1000))),
    'np.quantile(x, [])' => fn () => $x->quantile([]),
    'np.median(gaps, 1)' => fn () => $gaps->median(1),
    'np.nanmedian(gaps, 1)' => fn () => $gaps->median(1, skipNan: true),
    'np.nanquantile(gaps[:2], 0.3, 0)' => fn () => $gaps->slice(0, 2)->quantile('0.3', 0, skipNan: true),
    'np.quantile(bytes, [0.1, 0.5, 0.99])' => fn () => $bytes->quantile([0.1, 0.5, 0.99]),
    'np.quantile(wide, 0.123, 1)' => fn () => $wide->quantile(0.123, 1),
    '(np.median(ramp), np.median(-ramp))' => fn () => [$ramp->median(), (-$ramp)->median()],
    'np.median(empty, 1)' => fn () => $empty->median(1),
]);

echo "Interpolation neither overflows nor turns an infinity into NaN\n";
$pairs = DeviceArray::from([[-3e38, 3e38], [1, INF], [INF, INF], [-INF, 1], [-INF, INF], [NAN, NAN]], 'float');
echo implode(' ', array_map(fn ($x) => var_export($x, true), $pairs->median(1, skipNan: true)->toArray())), "\n";
?>
--EXPECTF--
np.median(x): number
np.median(x, 1, keepdims=True): float
np.median(x, 0): float
np.median(x.reshape(7, 3, 100), (0, 2)): float
np.quantile(x, [0.9,0,0.25,0.25,1,0.251,0.5], -1): float
np.quantile(x, np.arange(1001) / 1000): float
np.quantile(x, []): float
np.median(gaps, 1): float
np.nanmedian(gaps, 1): float
np.nanquantile(gaps[:2], 0.3, 0): float
np.quantile(bytes, [0.1, 0.5, 0.99]): float
np.quantile(wide, 0.123, 1): %r(double|float)%r
(np.median(ramp), np.median(-ramp)): number number
np.median(empty, 1): float
Interpolation neither overflows nor turns an infinity into NaN
0.0 INF INF -INF NAN NAN
