--TEST--
roll(), tile(), repeat(), tril() and triu() match NumPy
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
    'np.roll(a, 5)' => fn ($a) => $a->roll(5),
    'np.roll(a, -7, 1)' => fn ($a) => $a->roll(-7, 1),
    'np.roll(a, (1, 2, -1), (2, 1, 2))' => fn ($a) => $a->roll([1, 2, -1], [2, 1, 2]),
    'np.roll(a, 1, (1, 2))' => fn ($a) => $a->roll(1, [1, 2]),
    'np.roll(a, 0, 2)' => fn ($a) => $a->roll(PHP_INT_MIN, 2),
    'np.roll(a[:0], 1, (0, 1))' => fn ($a) => $a[':0']->roll(1, [0, 1]),
    'np.tile(a, 2)' => fn ($a) => $a->tile(2),
    'np.tile(a, (2, 1, 3, 2))' => fn ($a) => $a->tile([2, 1, 3, 2]),
    'np.tile(a, (0, 2))' => fn ($a) => $a->tile([0, 2]),
    'np.repeat(a, 2)' => fn ($a) => $a->repeat(2),
    'np.repeat(a, 3, 1)' => fn ($a) => $a->repeat(3, 1),
    'np.repeat(a, 0, 1)' => fn ($a) => $a->repeat(0, 1),
    'np.repeat(a, [0, 3, 0, 1], -1)' => fn ($a) => $a->repeat([0, 3, 0, 1], -1),
    'np.repeat(a, [2, 1, 0], 1)' => fn ($a) => $a->repeat(OpenCL\DeviceArray::from([2, 1, 0], 'long'), 1),
    'np.repeat(a, [0, 0], 0)' => fn ($a) => $a->repeat([0, 0], 0),
    'np.tril(a)' => fn ($a) => $a->tril(),
    'np.tril(a, -1)' => fn ($a) => $a->tril(-1),
    'np.tril(a, 9)' => fn ($a) => $a->tril(PHP_INT_MAX),
    'np.tril(a, -9)' => fn ($a) => $a->tril(PHP_INT_MIN),
    'np.triu(a, 2)' => fn ($a) => $a->triu(2),
    'np.triu(a, 9)' => fn ($a) => $a->triu(PHP_INT_MAX),
]);
compare_with_numpy([150, 130], [
    'np.roll(a, -3)' => fn ($a) => $a->roll(-3),
    'np.roll(a, (1, -2), (0, 1))' => fn ($a) => $a->roll([1, -2], [0, 1]),
]);
?>
--EXPECT--
[2,3,4]: 21 compared
[150,130]: 2 compared
