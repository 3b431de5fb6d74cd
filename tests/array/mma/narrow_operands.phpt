--TEST--
Products read half, bfloat16 and 8-bit operands without a widened copy
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/products.inc';

skip_on_oclgrind('is too slow for these sizes');
?>
--FILE--
<?php

require __DIR__ . '/products.inc';

mt_srand(1);
foreach ([['half', 'float'], ['bfloat16', 'bfloat16'], ['char', 'uchar']] as [$a_type, $b_type]) {
    foreach ([[1, 1, 1], [7, 19, 33], [13, 600, 18]] as $sizes) {
        check_product_of_types($a_type, $b_type, ...$sizes, transpositions: TRANSPOSITIONS);
    }

    $a = create_view(draw_rows(9, 20, $a_type), $a_type, 'aligned', false);
    $b = create_view(draw_rows(20, 9, $b_type), $b_type, 'aligned', false);
    $launch_count = OpenCL\DeviceArray::getStatistics()['launch_count'];
    $a->matmul($b)->compute();
    echo OpenCL\DeviceArray::getStatistics()['launch_count'] - $launch_count, " launch for $a_type x $b_type\n";
}
check_product_of_types('uchar', get_widest_floating_type(), 7, 19, 33, TRANSPOSITIONS);

// The sums exceed 32 bits
$bytes = OpenCL\DeviceArray::full([2, 40000], 255, 'uchar')->compute();
print_json($bytes->matmul($bytes->transpose())->toArray());
?>
--EXPECT--
1 launch for half x float
1 launch for bfloat16 x bfloat16
1 launch for char x uchar
[[2601000000,2601000000],[2601000000,2601000000]]
