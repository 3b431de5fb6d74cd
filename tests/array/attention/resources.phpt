--TEST--
attention() takes memory linear in the length, one launch between transposes, and one kernel for all lengths
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/attention.inc';

skip_on_oclgrind('is too slow for these sizes');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../memory/memory.inc';
require __DIR__ . '/attention.inc';

// Two heads of size 8, as slices of one projection
function attend_to_self($length)
{
    $projection = DeviceArray::uniform([1, $length, 3, 2, 8], 'float', seed: 1)->compute();
    $get_part = fn ($i) => $projection->slice($i, 1, axis: 2)->reshape([1, $length, 2, 8])->transpose([0, 2, 1, 3]);
    $operands = array_map($get_part, [0, 1, 2]);
    $launch_count = get_statistic('launch_count');
    $result = DeviceArray::attention(...$operands)->transpose([0, 2, 1, 3])->reshape([1, $length, 16])->compute();
    $launch_count = get_statistic('launch_count') - $launch_count;

    if ($length < 50) {
        check_attention(...$operands);
    }
    return $launch_count;
}

attend_to_self(40);
$compile_count = get_statistic('compile_count') + get_statistic('binary_cache_hit_count');
print_json(array_map('attend_to_self', [1, 2, 9, 17, 300, 512]));
echo 'New kernels: ', get_statistic('compile_count') + get_statistic('binary_cache_hit_count') - $compile_count, "\n";

// The product's kernel adds the bias, although attention() reads only slices of the sum
[$tokens, $weights, $bias] = array_map(create_operand(...), [[9, 16], [16, 48], [48]]);
$parts = ($tokens->matmul($weights) + $bias)->reshape([9, 6, 8])->transpose([1, 0, 2])->split(3);
$launch_count = get_statistic('launch_count');
DeviceArray::attention(...$parts)->transpose([1, 0, 2])->compute();
echo 'Launches with a projection: ', get_statistic('launch_count') - $launch_count, "\n";

// Released buffers stay in the pool, so the allocated bytes include every temporary. The scores would take 128 MiB.
attend_to_self(4096);
print_at_most('MiB', 8, get_statistic('allocated_bytes') >> 20);
?>
--EXPECT--
[1,1,1,1,1,1]
New kernels: 0
Launches with a projection: 2
MiB: ok
