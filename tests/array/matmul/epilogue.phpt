--TEST--
A product and the element-wise operations after it are one launch, with the bits of separate launches
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/gemm_property.inc';

// `$epilogue` maps the product to a list of arrays
function check_epilogue($name, $a, $b, $epilogue)
{
    $launch_count = DeviceArray::getStatistics()['launch_count'];
    DeviceArray::computeAll($fused = $epilogue($a->matmul($b)));
    $launch_count = DeviceArray::getStatistics()['launch_count'] - $launch_count;

    $to_bytes = fn ($array) => $array->toHost()->toBytes();
    $is_equal = array_map($to_bytes, $fused) === array_map($to_bytes, $epilogue($a->matmul($b)->compute()));
    echo "$name: $launch_count", $is_equal ? "\n" : ", and fusion changes the result\n";
}

mt_srand(1);
[$x, $weights, $bias, $residual] = array_map(
    fn ($shape) => create_random_operand($shape, 'float'),
    [[2, 7, 12], [12, 18], [18], [2, 7, 18]],
);
check_epilogue('none', $x, $weights, fn ($product) => [$product]);
check_epilogue('bias, activation, residual', $x, $weights, fn ($product) => [($product + $bias)->tanh() + $residual]);
check_epilogue('two outputs', $x, $weights, fn ($product) => [$sum = $product + $bias, $sum->gt(0)]);

// The heads are views of one buffer, and the result interleaves them again
$heads = $x->reshape([2, 7, 3, 4])->transpose([0, 2, 1, 3]);
$scores = create_random_operand([2, 3, 7, 7], 'float');
check_epilogue('split heads', $heads, $heads->transpose([0, 1, 3, 2]), fn ($product) => [$product * 0.5]);
check_epilogue('merged heads', $scores, $heads, fn ($product) => [$product->transpose([0, 2, 1, 3])->reshape([2, 7, 12])]);

$launch_count = DeviceArray::getStatistics()['launch_count'];
$unused = [$x->matmul($weights), ($x + 1)->matmul($x[0][0] * 2), $x->astype('int')->matmul($weights->astype('int'))];
echo 'unused: ', DeviceArray::getStatistics()['launch_count'] - $launch_count, "\n";
?>
--EXPECT--
none: 1
bias, activation, residual: 1
two outputs: 1
split heads: 1
merged heads: 1
unused: 0
