--TEST--
cov() and corrcoef() match NumPy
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

$x = create_sample([4, 50], 'float') + 1000;
$y = create_sample([50], 'short', 9, 1);
$constant = DeviceArray::from([[1, 1, 1], [1, 2, 4]], 'float');
$extreme = DeviceArray::from([[1e20, 2e20, 5e20], [1e-25, 2e-25, 4e-25]], 'float');

compare_with_numpy(compact('x', 'y', 'constant', 'extreme'), [
    'np.cov(x)' => fn () => $x->cov(),
    'np.cov(x.T, rowvar=False, ddof=0)' => fn () => $x->transpose()->cov(rowVar: false, ddof: 0),
    'np.cov(x, y)' => fn () => $x->cov($y),
    'np.cov(y)' => fn () => $y->cov(),
    'np.corrcoef(x)' => fn () => $x->corrcoef(),
    'np.corrcoef(x[0], y)' => fn () => $x[0]->corrcoef($y),
    'np.corrcoef(extreme)' => fn () => $extreme->corrcoef(),
    'np.corrcoef(constant)' => fn () => $constant->corrcoef(),
    'np.corrcoef(constant[:0])' => fn () => $constant->slice(0, 0)->corrcoef(),
]);
?>
--EXPECT--
np.cov(x): float
np.cov(x.T, rowvar=False, ddof=0): float
np.cov(x, y): float
np.cov(y): number
np.corrcoef(x): float
np.corrcoef(x[0], y): float
np.corrcoef(extreme): float
np.corrcoef(constant): float
np.corrcoef(constant[:0]): float
