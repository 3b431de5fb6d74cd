--TEST--
The methods that return views match NumPy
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
    'np.broadcast_to(a[:, :1], (2, 2, 3, 4))' => fn ($a) => $a[':, :1']->broadcastTo([2, 2, 3, 4]),
    'np.expand_dims(a, (-1, 0, 2))' => fn ($a) => $a->expandDims([-1, 0, 2]),
    'np.expand_dims(a, 3)' => fn ($a) => $a->expandDims(3),
    'np.squeeze(a[:1, :, None])' => fn ($a) => $a[':1, :, None']->squeeze(),
    'np.squeeze(a[:1, :, None], -2)' => fn ($a) => $a[':1, :, None']->squeeze(-2),
    'np.flip(a)' => fn ($a) => $a->flip(),
    'np.flip(a + 1, (0, 1))' => fn ($a) => ($a + 1)->flip([0, 1]),
    'np.flip(a[:0], 0)' => fn ($a) => $a[':0']->flip(0),
    'np.moveaxis(a, 0, -1)' => fn ($a) => $a->moveAxis(0, -1),
    'np.moveaxis(a, (1, 0), (0, 1))' => fn ($a) => $a->moveAxis([1, 0], [0, 1]),
    'np.diagonal(a)' => fn ($a) => $a->diagonal(),
    'np.diagonal(a, 2, 1, 2)' => fn ($a) => $a->diagonal(2, 1, 2),
    'np.diagonal(a + 1, -1, 2, 1)' => fn ($a) => ($a + 1)->diagonal(-1, 2, 1),
    'np.diagonal(a, -9)' => fn ($a) => $a->diagonal(PHP_INT_MIN),
    'sliding_window_view(a, 2, -1)' => fn ($a) => $a->slidingWindow(2, -1),
    'sliding_window_view(a[0] + 1, (2, 3))' => fn ($a) => ($a[0] + 1)->slidingWindow([2, 3]),
    'sliding_window_view(a[0, 0], (2, 2), (0, 0))' => fn ($a) => $a['0, 0']->slidingWindow([2, 2], [0, 0]),
    'sliding_window_view(a, 0, 0)' => fn ($a) => $a->slidingWindow(0, 0),
    'np.split(a, 2, -1)' => fn ($a) => $a->split(2, -1),
    'np.split(a, [1, -1, 0, 9], 1)' => fn ($a) => $a->split([1, -1, 0, 9], 1),
    'np.split(a, [])' => fn ($a) => $a->split([]),
]);

// Overlapping and broadcast operands reach the kernels of other primitives
compare_with_numpy([150], [
    'sliding_window_view(a, 70) @ a[:70]' => fn ($a) => $a->slidingWindow(70)->matmul($a[':70']),
    'sliding_window_view(a, 70) @ np.broadcast_to(a[:80], (70, 80))' => fn ($a) => $a->slidingWindow(70)->matmul($a[':80']->broadcastTo([70, 80])),
    'sliding_window_view(a, 9).sum(1)' => fn ($a) => $a->slidingWindow(9)->sum(1),
], 'float');
?>
--EXPECT--
[2,3,4]: 21 compared
[150]: 3 compared
