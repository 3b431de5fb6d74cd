--TEST--
searchSorted() and isin() match NumPy, with searches and with tables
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

$x = create_sample([9, 31], 'float', 40, 1, nan_share: 0.05);
$sorted = $x->reshape(-1)->sort();
$ids = create_sample([33000], 'int', 500, 1);
$bytes = DeviceArray::from([0, 44, 255], 'uchar');

compare_with_numpy(compact('x', 'sorted', 'ids', 'bytes'), [
    'sorted.searchsorted(x)' => fn () => $sorted->searchSorted($x),
    'sorted.searchsorted(x - 1, "right")' => fn () => $sorted->searchSorted($x - 1, 'right'),
    'sorted[100:133].searchsorted(x)' => fn () => $sorted->slice(100, 33)->searchSorted($x),
    'sorted[-3:].searchsorted(x)' => fn () => $sorted->slice(276, 3)->searchSorted($x),
    'sorted[:0].searchsorted(x)' => fn () => $sorted->slice(0, 0)->searchSorted($x),
    'sorted.searchsorted(0.5)' => fn () => $sorted->searchSorted(0.5),
    'bytes.searchsorted([-1, 44, 45, 300])' => fn () => $bytes->searchSorted([-1, 44, 45, 300]),
    'np.isin(x, x[:2])' => fn () => $x->isin($x->slice(0, 2)),
    'np.isin(x, [3, -0.0, np.nan])' => fn () => $x->isin([3, -0.0, NAN]),
    'np.isin(x, [])' => fn () => $x->isin([]),
    'np.isin(bytes, [300, 255])' => fn () => $bytes->isin([300, '255']),
    'np.isin(ids, np.arange(-100, 200, 3))' => fn () => $ids->isin(range(-100, 197, 3)),
]);

$hashes = DeviceArray::from([2 ** 60, 2 ** 60 + 1, '18446744073709551615'], 'ulong');
print_json($hashes->isin(DeviceArray::from([2 ** 60 + 1, -1], 'long')));
?>
--EXPECT--
sorted.searchsorted(x): long
sorted.searchsorted(x - 1, "right"): long
sorted[100:133].searchsorted(x): long
sorted[-3:].searchsorted(x): long
sorted[:0].searchsorted(x): long
sorted.searchsorted(0.5): number
bytes.searchsorted([-1, 44, 45, 300]): long
np.isin(x, x[:2]): bool
np.isin(x, [3, -0.0, np.nan]): bool
np.isin(x, []): bool
np.isin(bytes, [300, 255]): bool
np.isin(ids, np.arange(-100, 200, 3)): bool
[false,true,false]
