--TEST--
takeAlongAxis() and nonzero() match NumPy
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
skip_without_numpy();
?>
--FILE--
<?php

require __DIR__ . '/shape.inc';

compare_with_numpy([2, 3, 4], [
    'np.take_along_axis(a, a % 7 - 3, 2)' => fn ($a) => $a->takeAlongAxis($a % 7 - 3),
    'np.take_along_axis(a, np.array([[[2], [-3]]]), 1)' => fn ($a) => $a->takeAlongAxis([[[2], [-3]]], 1),
    'np.take_along_axis(a[:, :1], a[:1] % 2, 0)' => fn ($a) => $a[':, :1']->takeAlongAxis($a[':1'] % 2, 0),
    'np.take_along_axis(a, a[..., :0], 2)' => fn ($a) => $a->takeAlongAxis($a['..., :0']),
    'np.nonzero(a % 5)' => fn ($a) => ($a % 5)->nonzero(),
    'np.nonzero(a.ravel() > 30)' => fn ($a) => $a->reshape(-1)->gt(30)->nonzero(),
    'np.nonzero(a[:0])' => fn ($a) => $a[':0']->nonzero(),
]);
compare_with_numpy([40001], [
    'np.nonzero(a % 5)' => fn ($a) => ($a % 5)->nonzero(),
    'np.nonzero(a > 39990)' => fn ($a) => $a->gt(39990)->nonzero(),
]);
?>
--EXPECT--
[2,3,4]: 7 compared
[40001]: 2 compared
