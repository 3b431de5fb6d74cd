--TEST--
ones(), eye() and meshgrid() agree with NumPy
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
require __DIR__ . '/../../support.inc';

skip_without_numpy();
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../python.inc';
require __DIR__ . '/../../support.inc';

$x = DeviceArray::from([1, 2, 3], 'int');
$y = DeviceArray::from([[4], [5]], 'int');
$z = DeviceArray::from([6, 7], 'int')->slice(1);
$cases = [
    'np.ones((2, 1), "i4")' => [DeviceArray::ones([2, 1], 'int')],
    'np.ones(2, "?")' => [DeviceArray::ones(2, 'bool')],
    'np.eye(3, dtype="f4")' => [DeviceArray::eye(3, 'float')],
    'np.eye(2, 37, 19, "f4")' => [DeviceArray::eye(2, 'float', 37, 19)],
    'np.eye(4, 3, -2, "f4")' => [DeviceArray::eye(4, 'float', columns: 3, k: -2)],
    'np.eye(3, k=-3, dtype="f4")' => [DeviceArray::eye(3, 'float', k: PHP_INT_MIN)],
    'np.eye(2, 0)' => [DeviceArray::eye(2, 'float', 0)],
    '*np.meshgrid()' => DeviceArray::meshgrid([]),
    '*np.meshgrid(y)' => DeviceArray::meshgrid([$y]),
    '*np.meshgrid(x, y)' => DeviceArray::meshgrid([$x, $y]),
    '*np.meshgrid(x, y, z)' => DeviceArray::meshgrid([$x, $y, $z]),
    '*np.meshgrid(x, y, z, indexing="ij")' => DeviceArray::meshgrid([$x, $y, $z], 'ij'),
];
$lists = implode(', ', array_map(fn ($expression) => "[$expression]", array_keys($cases)));
$expected = json_decode(run_numpy(<<<PYTHON
    x, y, z = [1, 2, 3], [[4], [5]], [7]
    print(json.dumps([[[array.shape, array.tolist()] for array in arrays] for arrays in [$lists]]))
    PYTHON), flags: JSON_THROW_ON_ERROR);
foreach (array_keys($cases) as $i => $expression) {
    if (array_map(fn ($array) => [$array->shape, $array->toArray()], $cases[$expression]) !== $expected[$i]) {
        echo "$expression differs\n";
    }
}
print_json(count($expected));
print_json(DeviceArray::meshgrid(['x' => $x, 'y' => $y]));
?>
--EXPECT--
12
{"x":[[1,2,3],[1,2,3]],"y":[[4,4,4],[5,5,5]]}
