<?php

// Shared functions of the DeviceArray tests. Compilation dominates their run time, so one kernel reads many arrays.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require_once __DIR__ . '/../support.inc';
require_once __DIR__ . '/ReferenceArray.inc';

function has_double()
{
    return (bool) get_device_info('double_fp_config');
}

function has_correctly_rounded_divide()
{
    return (bool) (get_device_info('single_fp_config') & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT);
}

function read_elements($array)
{
    return $array->compute()->reshape(-1)->toArray();
}

// Distinguishes 0.0 from -0.0, and treats all NaNs as equal
function is_same($a, $b)
{
    return is_float($a) && is_float($b)
        ? get_float_bits($a) === get_float_bits($b) || (is_nan($a) && is_nan($b))
        : $a === $b;
}

// Prints the first mismatch between `$actual` and `$expected`, and returns the element count
function check_elements($label, $actual, $expected)
{
    if (count($actual) !== count($expected)) {
        echo "$label has ", count($actual), ' elements, not ', count($expected), "\n";
        return 0;
    }
    foreach ($expected as $i => $value) {
        if (!is_same($actual[$i], $value)) {
            echo "$label has ", var_export($actual[$i], true), " at $i, not ", var_export($value, true), "\n";
            break;
        }
    }
    return count($expected);
}

function check_array($label, $array, ReferenceArray $reference)
{
    if ([$array->type, $array->shape] !== [$reference->type, $reference->shape]) {
        echo "$label is ", json_encode([$array->type, $array->shape]), ', not ';
        print_json([$reference->type, $reference->shape]);
    }
    return check_elements($label, read_elements($array), get_php_values($reference));
}

function get_php_values(ReferenceArray $reference)
{
    return array_map(fn ($value) => to_php($value, $reference->type), $reference->values);
}

// Returns the elements of each of `$arrays`, broadcast to a common shape and transformed by `$view`. Up to 15 arrays
// share one kernel, whose input `which` selects the array whose bits it writes.
function read_elements_batched($arrays, $view = null)
{
    $results = [];
    $shape = ReferenceArray::broadcastShapes($arrays);
    // CL_DEVICE_MAX_PARAMETER_SIZE can be as low as 1 KiB, and strides count toward it
    foreach (array_chunk($arrays, count($shape) > 3 ? 8 : 15, true) as $chunk) {
        [$inputs, $expression] = [[], ''];
        foreach (array_values($chunk) as $i => $array) {
            $inputs["x$i"] = $array;
            $bits = ['half' => 'as_uint', 'float' => 'as_uint', 'double' => 'as_long'][$array->type] ?? '';
            $expression .= "which == $i ? (long) $bits(x$i) : ";
        }
        // Builds all expressions before evaluating any, since their shared inputs would otherwise be materialized
        $selections = array_map(function ($i) use ($shape, $expression, $inputs, $view) {
            $which = DeviceArray::full($shape, $i, 'int', $inputs['x0']->queue);
            return ($view ?? fn ($all) => $all)(DeviceArray::map("$expression 0", $inputs + compact('which'), 'long'));
        }, range(0, count($chunk) - 1));
        $rows = DeviceArray::stack($selections);
        foreach (array_keys($chunk) as $i => $key) {
            $results[$key] = array_map(fn ($bits) => match ($type = $chunk[$key]->type) {
                'half', 'float' => unpack('f', pack('L', $bits))[1],
                'double' => unpack('d', pack('q', $bits))[1],
                default => to_php($bits, $type),
            }, read_elements($rows->slice($i, 1)));
        }
    }
    return $results;
}

// Prints each array's type and elements
function print_arrays($arrays)
{
    foreach (read_elements_batched($arrays) as $label => $values) {
        $strings = array_map(fn ($value) => var_export($value, true), $values);
        echo "$label: {$arrays[$label]->type} ", implode(' ', $strings), "\n";
    }
}
