--TEST--
Plain operators and reductions fuse into the fewest launches
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/fusion.inc';

$x = DeviceArray::uniform([6, 40], 'float', 1)->compute();
$gain = $x[0];
$builders = [
    'unused results' => function () use ($x) {
        [softmax($x), $x->sum(0), $x->matmul($x->transpose()), $x->cumsum(), $x->sort(), DeviceArray::stack([$x, $x])];
        return [];
    },
    'views' => fn () => $x->reshape([2, 3, 40])->slice(1),
    'softmax' => fn () => softmax($x * 2),
    'layer norm' => fn () => layer_norm($x + $gain, $gain),
    'row normalization' => fn () => $x / $x->norm(1, true),
    'shared input' => fn () => [$x * 2, $x + 1, $x->exp()],
    'shared intermediate' => fn () => [$y = $x->exp() + $x, $y * $y],
    'sibling row reductions' => fn () => [$x->min(1), $x->max(1), $x->std(1)],
    'sibling column reductions' => fn () => [$x->min(0), $x->max(0), $x->sum(0)],
    'concatenated rows' => fn () => DeviceArray::concatenate([softmax($x), $x->slice(0, 2) + 1]),
    'three stencil steps' => function () use ($x) {
        for ($step = 0; $step < 3; $step++) {
            $length = $x->shape[1] - 2;
            $x = $x->slice(0, $length, axis: 1) + $x->slice(1, $length, axis: 1) + $x->slice(2, $length, axis: 1);
        }
        return $x;
    },
];
foreach ($builders as $name => $build) {
    echo "$name: ", count_launches($build), "\n";
}

echo "A result that the script holds is stored at its second use\n";
$held = $x->exp() * $x->sqrt() + $x->log();
print_json([count_launches(fn () => $held->sum(0)), count_launches(fn () => $held + 1), count_launches(fn () => $held)]);

print_exception(fn () => DeviceArray::computeAll([$x, 1]));
?>
--EXPECT--
unused results: 0
views: 0
softmax: 1
layer norm: 1
row normalization: 1
shared input: 1
shared intermediate: 1
sibling row reductions: 1
sibling column reductions: 1
concatenated rows: 2
three stencil steps: 3
A result that the script holds is stored at its second use
[1,1,0]
TypeError: OpenCL\DeviceArray::computeAll(): Argument #1 ($arrays) must contain only DeviceArray objects, int given
