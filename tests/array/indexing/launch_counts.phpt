--TEST--
take() and put() are lazy, and a gather shares the kernel of its source, its indices and its consumer
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

function get_statistic($key)
{
    return DeviceArray::getStatistics()[$key];
}

function print_launch_count($label, $action)
{
    $before = get_statistic('launch_count');
    $action();
    echo "$label: ", get_statistic('launch_count') - $before, "\n";
}

function embed_tokens($table, $token_count)
{
    $x = $table->take(DeviceArray::from([range(0, $token_count - 1)], 'int')) + $table->slice(0, $token_count);
    $centered = $x - $x->mean(-1, keepDims: true);
    return $centered / (($centered * $centered)->mean(-1, keepDims: true) + 1e-5)->sqrt();
}

$table = DeviceArray::arange(0, 512 * 64, 1, 'float')->reshape([512, 64])->compute();
$indices = DeviceArray::from([3, -1, 7], 'int');
print_launch_count('unused', fn () => [$table->take($indices), $table->take([1]), $table->put($indices, 0)]);
print_launch_count('first bounds check', fn () => $table->take($indices)->toArray());
print_launch_count('later bounds check', fn () => $table->take($indices)->toArray());
print_launch_count('element-wise', fn () => (($table * 2)->take($indices + 1) + 1)->toArray());
print_launch_count('view', fn () => $table->transpose()->take($indices)->toArray());
print_launch_count('reduction', fn () => $table->take($indices)->sum(0)->toArray());
$product = $table->slice(0, 14)->slice(0, 12, axis: 1)->matmul($table->slice(0, 12));
print_launch_count('epilogue', fn () => ($product + $table->take(DeviceArray::from(range(14, 1), 'int')))->toArray());
print_launch_count('embedding', fn () => embed_tokens($table, 16)->toArray());

$build_count = get_statistic('compile_count') + get_statistic('binary_cache_hit_count');
foreach ([1, 2, 3, 15, 64, 511, 512] as $token_count) {
    embed_tokens($table, $token_count)->toArray();
}
echo 'other lengths build ', get_statistic('compile_count') + get_statistic('binary_cache_hit_count') - $build_count, "\n";

$rows = $table->take($indices);
print_launch_count('used twice', fn () => [($rows + 1)->toArray(), ($rows + 1)->toArray()]);
print_launch_count('stored by then', fn () => $rows->toArray());
?>
--EXPECT--
unused: 0
first bounds check: 2
later bounds check: 1
element-wise: 1
view: 1
reduction: 1
epilogue: 1
embedding: 1
other lengths build 0
used twice: 2
stored by then: 0
