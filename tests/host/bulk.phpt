--TEST--
from(), == and fill() on random arrays match element-wise reference operations
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

mt_srand(1);
const SCALARS = ['char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'float', 'double'];

function choose_random($choices)
{
    return $choices[array_rand($choices)];
}

// Returns a type with the structure of $template and random scalar types
function generate_type($template)
{
    return is_array($template) ? array_map('generate_type', $template) : choose_random(SCALARS) . $template;
}

// Returns $values with random holes, references and keys. A row's keys are integers, which differ between rows
// or are in the same order.
function randomize_layout($values, $is_row = true)
{
    $result = [];
    $layout_kind = mt_rand(0, 5);
    foreach ($values as $i => $value) {
        array_push($result, ...array_fill(0, $layout_kind < 2 ? choose_random([0, 0, 1, 2, mt_rand(0, 99) ? 0 : 600]) : 0, false));
        $is_hash = $layout_kind === 1 || $layout_kind === 2;
        $result[$is_hash ? ($is_row ? -1 - $i : "key$i") : count($result)] = $value;
        if (mt_rand(0, 99) === 0) {
            $GLOBALS['references'][] = &$result[array_key_last($result)];
        }
    }
    foreach (array_keys($result, false, true) as $key) {
        unset($result[$key]);
    }
    return $result;
}

function generate_value($shape, $edge_values)
{
    if (is_array($shape)) {
        $values = array_map(fn ($component) => generate_value($component, $edge_values), $shape);
        return array_is_list($shape) ? randomize_layout(mt_rand(0, 3000) ? $values : array_slice($values, 1)) : $values;
    }
    $number = mt_rand(0, 127);
    return mt_rand(0, 3000) ? choose_random([$number, $number, (float) $number, (float) $number, "$number"]) : choose_random($edge_values);
}

function get_bytes_or_error($create_array)
{
    try {
        return $create_array()->toBytes();
    } catch (TypeError | ValueError $error) {
        return get_class($error) . preg_replace('/"key(\d+)"/', '$1', strstr($error->getMessage(), ' at ['));
    }
}

function convert_elementwise($values, $type)
{
    $array = new HostArray(count($values), $type);
    foreach (array_values($values) as $index => $value) {
        $array[$index] = $value;
    }
    return $array;
}

$failure_counts = ['array' => 0, 'generator' => 0, 'HostArray' => 0, '==' => 0, 'fill' => 0];
$check_counts = $failure_counts;
$covered_cases = [];
for ($iteration = 0; $iteration < 600; $iteration++) {
    $template = choose_random(['', '', '', '3', '4', '[5]', '3[2]', ['a' => '', 'b' => '3'], ['a' => '2', 'b' => ['c' => '']]]);
    [$type, $length] = [generate_type($template), choose_random([0, 1, 7, 255, 256, 257, 1100])];
    $shape = (new HostArray(1, $type))[0];
    $edge_values = [-1, 300, 1.5, -0.0, 1e300, NAN, true, null, 'x', '18446744073709551615'];
    $values = randomize_layout(array_map(fn () => generate_value($shape, $edge_values), array_fill(0, $length, null)), false);

    $expected = get_bytes_or_error(fn () => convert_elementwise($values, $type));
    $covered_cases['from ' . (str_contains($expected, 'Error') ? 'throws' : 'works')] = true;
    $check_counts['array']++;
    $failure_counts['array'] += get_bytes_or_error(fn () => HostArray::from($values, $type)) !== $expected;
    $check_counts['generator']++;
    $failure_counts['generator'] += get_bytes_or_error(fn () => HostArray::from((fn () => yield from $values)(), $type)) !== $expected;
    if (str_contains($expected, 'Error') || $length === 0) {
        continue;
    }

    // The modified byte may belong to a value, the sign of a zero or padding
    $array = HostArray::fromBytes($expected, $type);
    $changed = clone $array;
    $changed->view('uchar')[mt_rand(0, $array->byteSize - 1)] = choose_random([0, 0x80, 0xff]);
    $covered_cases['== is ' . json_encode($array == $changed)] = true;
    $check_counts['==']++;
    $failure_counts['=='] += ($array == $changed) !== ($array->toArray() === $changed->toArray());

    foreach ([$type, generate_type($template)] as $target_type) {
        $check_counts['HostArray']++;
        $failure_counts['HostArray'] += get_bytes_or_error(fn () => HostArray::from($changed, $target_type))
            !== get_bytes_or_error(fn () => convert_elementwise($changed->toArray(), $target_type));
    }
    $value = choose_random([$shape, $array[0]]);
    $check_counts['fill']++;
    $failure_counts['fill'] += $array->fill($value)->toBytes() !== convert_elementwise(array_fill(0, $length, $value), $type)->toBytes();
}
ksort($covered_cases);
echo 'Checked: ', json_encode($check_counts), "\n";
echo json_encode($failure_counts), "\n", implode(', ', array_keys($covered_cases)), "\n";
?>
--EXPECT--
Checked: {"array":600,"generator":600,"HostArray":808,"==":404,"fill":404}
{"array":0,"generator":0,"HostArray":0,"==":0,"fill":0}
== is false, == is true, from throws, from works
