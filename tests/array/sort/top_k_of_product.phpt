--TEST--
The top k of a large product takes bounded memory, and equals that of the stored product, ties included
--EXTENSIONS--
opencl
--ENV--
POCL_MAX_PTHREAD_COUNT=1
--SKIPIF--
<?php

require __DIR__ . '/../matmul/matmul.inc';

skip_unless_cpu();
if (get_device_info('max_compute_units') > 1) {
    die('skip needs one compute unit, since the size of a block grows with their number');
}
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../memory/memory.inc';

// Products of these small integers have many ties
function create_operand($shape, $type = 'float')
{
    static $seed = 0;
    return (DeviceArray::uniform($shape, 'float', ++$seed) * 9 - 4)->floor()->astype($type)->compute();
}

function compute_distances($queries, $points)
{
    return ($points * $points)->sum(1) - 2 * $queries->matmul($points->transpose());
}

function count_launches($action)
{
    $launch_count = get_statistic('launch_count');
    $action();
    return get_statistic('launch_count') - $launch_count;
}

function check_top_k($label, $build_scores, $k, $largest = true)
{
    $get_bytes = fn ($results) => array_map(fn ($result) => $result->toHost()->toBytes(), $results);
    $scores = $build_scores();
    $actual = $get_bytes($scores->topK($k, largest: $largest));
    $was_blocked = count_launches(fn () => $scores->compute()) > 0;
    $expected = $get_bytes($scores->topK($k, largest: $largest));
    echo "$label: ", $was_blocked ? 'blocked' : 'stored', $actual === $expected ? "\n" : " and different\n";
}

// Released buffers stay in the pool, so the allocated bytes include every temporary. The product would take 256 MiB.
[$queries, $points] = [create_operand([512, 2]), create_operand([131072, 2])];
$distances = compute_distances($queries, $points);
DeviceArray::computeAll($distances->topK(10, largest: false));
print_at_most('MiB', 24, get_statistic('allocated_bytes') / MIB);

$kernel_count = get_statistic('compile_count') + get_statistic('binary_cache_hit_count');
foreach ([[512, 33001], [700, 40011], [515, 70007]] as [$row_count, $column_count]) {
    $distances = compute_distances(create_operand([$row_count, 2]), $points->slice(0, $column_count));
    DeviceArray::computeAll($distances->topK(10, largest: false));
}
echo 'New kernels: ', get_statistic('compile_count') + get_statistic('binary_cache_hit_count') - $kernel_count, "\n";

check_top_k('rows and columns', fn () => compute_distances($queries, $points->slice(0, 12345)), 7, false);
check_top_k('two merges', fn () => compute_distances($queries->slice(0, 256), $points->slice(0, 70001)), 3, false);

[$a, $b] = [DeviceArray::normal([3001, 130], 'float', 1)->compute(), DeviceArray::normal([130, 999], 'float', 2)->compute()];
check_top_k('rows', fn () => $a->matmul($b), 5);

[$a, $b, $bias] = [create_operand([5, 1, 40, 3]), create_operand([3, 3, 9000]), create_operand([5, 1, 40, 1])];
check_top_k('batches with NaN', fn () => $a->matmul($b) / $bias, 40);

[$a, $b] = [create_operand([300, 4], 'char'), create_operand([4, 9000], 'char')];
check_top_k('integers', fn () => $a->matmul($b), 2);

[$a, $b] = [create_operand([300, 4], 'half'), create_operand([4, 9000], 'half')];
check_top_k('two products', fn () => DeviceArray::map('x * y', ['x' => $a->matmul($b), 'y' => $a->abs()->matmul($b)], 'float'), 2);

// One output may be dropped, and the other may be written to an array
[$a, $b] = [create_operand([300, 4]), create_operand([4, 9000])];
$expected = $a->matmul($b)->compute()->topK(3)[1];
$target = DeviceArray::zeros([2, 300, 3], 'long')->compute();
$target[1] = $a->matmul($b)->topK(3)[1];
var_dump($target[1]->toArray() === $expected->toArray());

// A product that the schedule needs anyway is computed once
$scores = $a->matmul($b);
$stored_count = count_launches(fn () => DeviceArray::computeAll([$scores, ...$scores->topK(3)]));
echo "Launches with the product as a result: $stored_count\n";
?>
--EXPECT--
MiB: ok
New kernels: 0
rows and columns: blocked
two merges: blocked
rows: blocked
batches with NaN: blocked
integers: blocked
two products: blocked
bool(true)
Launches with the product as a result: 2
