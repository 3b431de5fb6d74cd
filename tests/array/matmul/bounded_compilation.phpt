--TEST--
After a short and a long sequence, the products of an attention layer compile nothing for other lengths
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_on_oclgrind('is too slow for so many products');
?>
--FILE--
<?php

require __DIR__ . '/matmul.inc';

[$tokens, $weights, $bias] = array_map(create_operand(...), [[512, 16], [16, 16], [16]]);

// Returns the number of new kernels
$attend = function ($length) use ($tokens, $weights, $bias) {
    $kernel_count = count_built_kernels();
    $projected = $tokens->slice(0, $length)->matmul($weights) + $bias;
    $heads = $projected->reshape([$length, 2, 8])->transpose([1, 0, 2]);
    $scores = $heads->matmul($heads->transpose([0, 2, 1])) * 0.125;
    $scores->matmul($heads)->transpose([1, 0, 2])->reshape([$length, 16])->compute();

    return count_built_kernels() - $kernel_count;
};

print_json($attend(5) > 0);
$attend(130);
print_json(array_sum(array_map($attend, [...range(1, 70), 127, 128, 129, 255, 256, 257, 511, 512])));
?>
--EXPECT--
true
0
