--TEST--
A write copies the small views and evaluates the small results that read the array, instead of copying the array
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/memory.inc';

const ROW_COUNT = 256;

// Each element equals the index of its row
function create_matrix()
{
    return DeviceArray::from(array_map(fn ($row) => array_fill(0, 256, $row), range(0, ROW_COUNT - 1)), 'int');
}

function print_write($name, $create_reader, $write = null)
{
    $matrix = create_matrix();
    $reader = $create_reader($matrix);
    $start_bytes = get_used_bytes();
    $write === null ? $matrix[7] = 1000 : $write($matrix);
    $is_copied = get_used_bytes() - $start_bytes >= ROW_COUNT * 1024;
    echo "$name: ", $is_copied ? 'copied' : 'in place', ' ', json_encode([$reader->reshape([-1])[7], $matrix[[7, 0]]]), "\n";
}

print_write('row', fn ($matrix) => $matrix[7]);
print_write('column', fn ($matrix) => $matrix->transpose()[0]);
print_write('expression', fn ($matrix) => $matrix[7] + $matrix[8]);
print_write('reduction', fn ($matrix) => $matrix->max(1));
print_write('reduction of a large expression', fn ($matrix) => ($matrix->transpose() + 1)->max(0));
print_write('large result of a row', fn ($matrix) => $matrix[7] + DeviceArray::zeros([ROW_COUNT, 1], 'int'));
print_write('take()', fn ($matrix) => $matrix->take([7]));
print_write('clone', fn ($matrix) => clone $matrix);
print_write('large view', fn ($matrix) => $matrix->slice(7));
print_write('large expression', fn ($matrix) => $matrix->slice(7) + $matrix->slice(7)->min(0));

echo "Kernel arguments\n";
$kernel = cl_create_kernel(build_program('kernel void add(const global int *row, global int *matrix) {
    matrix[0] = 1000;
    matrix[7 * 256] = ((const volatile global int *) row)[0] + 1;
}'), 'add');
print_write('first row', fn ($matrix) => $matrix[7], function ($matrix) use ($kernel) {
    cl_set_kernel_args($kernel, $matrix[0], $matrix);
    cl_enqueue_nd_range_kernel($matrix->queue, $kernel, 1);
});

echo "A shuffle by swaps\n";
$matrix = create_matrix();
$expected = range(0, ROW_COUNT - 1);
$start_bytes = $peak_bytes = get_used_bytes();
mt_srand(1);
for ($i = 0; $i < 32; $i++) {
    $j = mt_rand(0, ROW_COUNT - 1);
    $row = $matrix[$i];
    $matrix[$i] = $matrix[$j];
    $peak_bytes = max($peak_bytes, get_used_bytes());
    $matrix[$j] = $row;
    [$expected[$i], $expected[$j]] = [$expected[$j], $expected[$i]];
}
print_at_most('growth', 4096, $peak_bytes - $start_bytes);
print_json($matrix->max(1)->toArray() === $expected);

echo "One copy of the array is cheaper than a copy of each row\n";
$rows = iterator_to_array($matrix);
$start_count = get_statistic('launch_count');
$matrix[0] = -1;
print_json([get_statistic('launch_count') - $start_count, $rows[0][0] === $expected[0]]);
?>
--EXPECT--
row: in place [7,1000]
column: in place [7,1000]
expression: in place [15,1000]
reduction: in place [7,1000]
reduction of a large expression: in place [8,1000]
large result of a row: in place [7,1000]
take(): in place [7,1000]
clone: copied [0,1000]
large view: copied [7,1000]
large expression: copied [14,1000]
Kernel arguments
first row: in place [7,1]
A shuffle by swaps
growth: ok
true
One copy of the array is cheaper than a copy of each row
[2,true]
