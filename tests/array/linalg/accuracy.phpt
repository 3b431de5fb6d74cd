--TEST--
Badly scaled matrices are not singular, determinants do not overflow early, and tolerances have no special values
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/linalg.inc';
skip_without_lapack();
?>
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\Linalg;

require __DIR__ . '/linalg.inc';

function create_diagonal($elements)
{
    $zeros = array_fill(0, count($elements), 0);
    return array_map(fn ($index) => array_replace($zeros, [$index => $elements[$index]]), array_keys($elements));
}

print_rounded('scaled rows', Linalg::solve([[1e200, 1e200], [1e-100, 2e-100]], [3e200, 5e-100]));
print_rounded('scaled columns', Linalg::solve([[1, 1e-30], [1, 2e-30]], [1e-30, 1e-30])->toArray()[0] * 1e30);
print_rounded('nearly singular', Linalg::solve([[1, 1], [1, 1 + 2 ** -48]], [2, 2 + 2 ** -48]));

print_rounded('partial overflow', Linalg::det(create_diagonal([1e300, 1e300, -1e-300, 1e-300])));
print_rounded('partial underflow', Linalg::det(create_diagonal([1e-300, 1e-300, 1e300, 2e300])));
var_dump(Linalg::det(create_diagonal([1e300, -1e300])), Linalg::det([[1, 2], [2, 4]]));
print_rounded('slogdet', Linalg::slogdet(create_diagonal([1e300, -1e300])));
var_dump(Linalg::slogdet([[1, 2], [2, 4]]));

// The condition number, about 5e5, is beyond float's default tolerance
$years = range(2000, 2025);
$design = DeviceArray::from(array_map(fn ($year) => [1, $year], $years), 'float');
$targets = array_map(fn ($year) => 2 * $year - 3000, $years);
print_rounded('lstsq in float', Linalg::lstsq($design, $targets)[0]);
print_rounded('pinv in float', round(Linalg::pinv($design)->toArray()[1][25] * 117, 4));

$tiny = [[1, 0], [0, 1e-20]];
print_json(array_map(fn ($rcond) => Linalg::lstsq($tiny, [1, 1], $rcond)[2], [null, 0, 1e-21, 1e-19]));
print_json([Linalg::matrixRank($tiny), Linalg::matrixRank($tiny, 0), Linalg::matrixRank($tiny, 1), Linalg::matrixRank($tiny, rtol: 0)]);
print_rounded('zero matrix', [Linalg::pinv([[0, 0]]), Linalg::lstsq([[0], [0]], [1, 2])]);
print_rounded('extreme power', Linalg::matrixPower([[0, 1], [1, 0]], PHP_INT_MIN));
?>
--EXPECT--
scaled rows: double [1,2]
scaled columns: 1
nearly singular: double [1,1]
partial overflow: -1
partial underflow: 2
float(-INF)
float(0)
slogdet: [-1,1381.5511]
array(2) {
  [0]=>
  float(0)
  [1]=>
  float(-INF)
}
lstsq in float: float [-3000,2]
pinv in float: 1
[1,2,2,1]
[1,2,0,2]
zero matrix: [[[0],[0]],[[0],[],0,[0]]]
extreme power: double [[1,0],[0,1]]
