<?php

// Properties of random expressions. Each check prints its mismatches, asserts that it compared as many values as the
// reference shapes imply, and returns that count.

namespace OpenCL\Tests\Arrays;

require_once __DIR__ . '/RandomExpression.inc';

// Returns `$checked_count`
function assert_value_count($checked_count, $expected_count)
{
    if ($checked_count !== $expected_count) {
        echo "Checked $checked_count values, expected $expected_count\n";
    }
    return $checked_count;
}

function count_reduction_results($shape, $axis)
{
    return $axis === null ? 1 : array_product(array_diff_key($shape, [$axis => 0]));
}

// Checks the last 15 nodes, not only the root, since a later operation can mask an error
function check_nodes(RandomExpression $expression)
{
    $nodes = array_slice($expression->references, -15, null, true);
    $shape = ReferenceArray::broadcastShapes($nodes);
    $views = $expression->generateViews($shape);
    $view = fn ($array) => RandomExpression::applyViews($views, $array);
    $checked_count = 0;
    $lazy_nodes = array_intersect_key($expression->buildLazyNodes(), $nodes);
    foreach (read_elements_batched($lazy_nodes, $view) as $i => $actual) {
        $expected = get_php_values($view($nodes[$i]->broadcast($shape)));
        $checked_count += check_elements("x$i through " . json_encode($views), $actual, $expected);
    }
    $view_shape = $view(end($nodes)->broadcast($shape))->shape;
    return assert_value_count($checked_count, count($nodes) * array_product($view_shape));
}

// Returns the index of the last node with the maximum element count
function find_largest_node(RandomExpression $expression)
{
    $counts = array_reverse(array_map(fn ($reference) => count($reference->values), $expression->references), true);
    return array_search(max($counts), $counts);
}

function check_every_axis(RandomExpression $expression)
{
    $node_index = find_largest_node($expression);
    $views = $expression->generateViews($expression->references[$node_index]->shape);
    $reference = RandomExpression::applyViews($views, $expression->references[$node_index]);
    $label = "x$node_index through " . json_encode($views);
    $checked_count = $expected_count = 0;
    foreach ([null, ...array_keys($reference->shape)] as $axis) {
        $array = RandomExpression::applyViews($views, $expression->buildLazyNodes()[$node_index]);
        $method = $expression->pickOne(REDUCTIONS);
        $checked_count += check_reduction($label, $array, $reference, $method, $axis);
        $length = $axis === null ? array_product($reference->shape) : $reference->shape[$axis];
        $must_throw = $length === 0 && preg_match('/min|max/', $method);
        $expected_count += $must_throw ? 0 : count_reduction_results($reference->shape, $axis);
    }
    return assert_value_count($checked_count, $expected_count);
}

function check_fusion(RandomExpression $expression)
{
    $shape = ReferenceArray::broadcastShapes($expression->references);
    $checked_count = 0;
    $unfused = $expression->computeEachNode();
    foreach (read_elements_batched($expression->buildLazyNodes()) as $i => $actual) {
        $node = new ReferenceArray('', $unfused[$i]->shape, read_elements($unfused[$i]));
        $checked_count += check_elements("x$i", $actual, $node->broadcast($shape)->values);
    }
    $node_index = find_largest_node($expression);
    $reference = $expression->references[$node_index];
    $axis = $expression->pickOne([null, ...array_keys($reference->shape)]);
    $method = $expression->pickOne(['sum', 'sum', 'prod', 'mean', 'norm']);
    // mean() and norm() of 32-bit and 64-bit integers require double
    $method = has_double() || $method === 'prod' || is_floating($reference->type) ? $method : 'sum';
    $reduce = fn ($nodes) => read_elements($nodes[$node_index]->$method($axis, true));
    $label = "x{$node_index}->$method($axis)";
    $checked_count += check_elements($label, $reduce($expression->buildLazyNodes()), $reduce($unfused));
    $element_count = count($expression->references) * array_product($shape);
    return assert_value_count($checked_count, $element_count + count_reduction_results($reference->shape, $axis));
}

// The random expressions use only the types and operations that the device computes exactly
function get_capability_key()
{
    return (has_double() ? 'double' : 'float') . (has_correctly_rounded_divide() ? ', exact divide' : '');
}

// `$expected_counts` has the total number of values for the default seeds, by get_capability_key()
function check_random_expressions($seed_count, $node_count, $check, $expected_counts, $is_inexact = false)
{
    $seeds = RandomExpression::getSeeds($seed_count);
    $checked_count = 0;
    foreach ($seeds as $seed) {
        $checked_count += (new RandomExpression($seed, $node_count, $is_inexact))->runCheck($check);
    }
    if ($seeds === range(1, $seed_count)) {
        assert_value_count($checked_count, $expected_counts[get_capability_key()]);
    }
    echo "Checked the expected number of values\n";
}
