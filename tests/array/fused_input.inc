<?php

// Compares operations on a lazy expression with the same operations on its materialized values.

use OpenCL\DeviceArray;

require __DIR__ . '/primitives.inc';

// Returns the bytes of the arrays that `$operation` returns, and the number of launches that computed them
function run_operation($operation, $input)
{
    $launch_count = DeviceArray::getStatistics()['launch_count'];
    $results = $operation($input);
    $results = is_array($results) ? $results : [$results];
    DeviceArray::computeAll($results);
    $launch_count = DeviceArray::getStatistics()['launch_count'] - $launch_count;
    return [array_map(fn ($result) => $result->toHost()->toBytes(), $results), $launch_count];
}

// Prints the launches that evaluating `$create_expression()` adds to `$operation`, and any difference in its results
function compare_fused($label, $create_expression, $operation)
{
    [$actual, $fused_launch_count] = run_operation($operation, $create_expression());
    $expression = $create_expression();
    $values = DeviceArray::from($expression->toHost())->reshape($expression->shape);
    [$expected, $launch_count] = run_operation($operation, $values);
    assert_same($label, array_map(bin2hex(...), $expected), array_map(bin2hex(...), $actual));
    printf("%s: %d extra launches\n", $label, $fused_launch_count - $launch_count);
}

// Returns a function that creates an expression of a view with an offset and padded rows, and of two broadcast operands
function create_expression_factory($row_count, $row_length)
{
    $matrix = generate_array([$row_count, $row_length + 3], 'float', fn () => mt_rand(-999, 999) / 7);
    $row = generate_array([$row_length], 'float', fn () => mt_rand(1, 9) / 3);
    $column = generate_array([$row_count, 1], 'float', fn () => mt_rand(-9, 9));
    return fn () => $matrix->slice(1, $row_length, 1, 1) * $row + $column;
}

function compare_fused_scans()
{
    mt_srand(4);
    $cumsum = fn ($input) => $input->cumsum();
    $long_length = get_group_size() === 1 ? 2 * 16384 + 21 : 2 * 27 * get_group_size() + 21;
    $shapes = ['one element' => [1, 1], 'short rows' => [70, 37], 'long rows' => [2, $long_length]];
    foreach ($shapes as $label => $shape) {
        compare_fused($label, create_expression_factory(...$shape), $cumsum);
    }
    $cube = generate_array([5, 7, 19], 'float', fn () => mt_rand(-999, 999) / 7);
    compare_fused('reversed view', fn () => $cube->slice(-1, null, -2, 2), $cumsum);
    compare_fused('contiguous view', fn () => $cube[3], $cumsum);
    compare_fused('64-bit offset', create_large_offset_factory(300), $cumsum);
    compare_fused('bool', fn () => $cube->gt(0), $cumsum);
}

function compare_fused_sorts()
{
    mt_srand(5);
    $argsort = fn ($input) => $input->argsort();
    $select_top = fn ($k) => fn ($input) => $input->topK($k);
    $radix_length = get_group_size() === 1 ? 300 : max(300, 7 * get_group_size());
    compare_fused('rank sort', create_expression_factory(30, 21), $argsort);
    compare_fused('radix sort', create_expression_factory(2, $radix_length), $argsort);
    compare_fused('block select', create_expression_factory(2, 2101), $select_top(10));
    compare_fused('radix select', create_expression_factory(2, 701), $select_top(40));
    $table = generate_array([9, 333], 'float', fn () => draw_value('float'));
    $row_indices = DeviceArray::from([7, -1, 0], 'int');
    $table->take($row_indices)->compute(); // the first bounds check also clears its status buffer
    compare_fused('gather', fn () => $table->take($row_indices) * 2, $select_top(10));
    compare_fused('64-bit offset', create_large_offset_factory(300), $select_top(10));
    $halves = generate_array([3, 50], 'half', fn () => draw_value('half'));
    compare_fused('half', fn () => $halves->slice(-1, null, -1, 1)->abs(), fn ($input) => $input->sort());
}

// Returns a function that creates a short expression whose offset needs 64-bit indices
function create_large_offset_factory($length)
{
    return fn () => DeviceArray::arange(0, 2 ** 40, 1, 'long')->slice(2 ** 39, $length)->mul(7919)->astype('short');
}
