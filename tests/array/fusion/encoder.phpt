--TEST--
After a short and a long input, a transformer layer compiles nothing for any other length
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';
skip_on_oclgrind('is too slow for 512 tokens');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/fusion.inc';

function encode($length, $weights)
{
    $mask = DeviceArray::from([array_fill(0, $length, 1)], 'float');
    $x = layer_norm($weights->take([array_fill(0, $length, 3)]), $weights[0]);
    $heads = ($x->matmul($weights) + $weights[1])->reshape([1, $length, 3, 32])->transpose([0, 2, 1, 3]);
    $scores = $heads->matmul($heads->transpose([0, 1, 3, 2])) * 0.125 + ($mask->reshape([1, 1, 1, -1]) - 1) * 1e4;
    $context = softmax($scores)->matmul($heads)->transpose([0, 2, 1, 3])->reshape([1, $length, 96]);
    $mask = $mask->reshape([1, -1, 1]);
    return ($context * $mask)->sum(1) / $mask->sum(1);
}

$weights = DeviceArray::uniform([96, 96], 'float', 1)->compute();
encode(8, $weights)->compute();
encode(200, $weights)->compute();
$kernel_count = get_kernel_count();
foreach ([...range(1, 20), 31, 32, 33, 63, 64, 65, 127, 128, 255, 256, 257, 384, 511, 512] as $length) {
    encode($length, $weights)->compute();
    if (get_kernel_count() > $kernel_count) {
        echo "The length $length compiles\n";
        $kernel_count = get_kernel_count();
    }
}
print_json(encode(5, $weights)->shape);
?>
--EXPECT--
[1,96]
