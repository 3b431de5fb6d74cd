--TEST--
var() is accurate for any order or offset of the values
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_on_oclgrind('is too slow for so many elements');
?>
--INI--
memory_limit=512M
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/reductions.inc';

const COUNT = 3 * 4 * 5 * 7 * 11 * 64;

function compute_reference_variance($values)
{
    $mean = sum_compensated($values) / count($values);
    return sum_compensated(array_map(fn ($value) => ($value - $mean) ** 2, $values)) / count($values);
}

// Returns the larger error of the first and the last result along `$axis`, in ULPs of the variance
function measure_max_error($array, $axis)
{
    $errors = [];
    $actual = (array) ($axis === null ? $array->var() : $array->var($axis)->toArray());
    foreach (array_unique([0, count($actual) - 1]) as $i) {
        $row = $axis === null ? $array : $array->slice($i, 1, axis: 1 - $axis);
        $exact = compute_reference_variance($row->reshape(-1)->toArray());
        $errors[] = abs($actual[$i] - $exact) / max($exact, 1e-9) / EPSILON['float'];
    }
    return max($errors);
}

$noise = DeviceArray::uniform(COUNT, 'float', 1);
$ramp = DeviceArray::arange(0, COUNT, 1, 'float');
$kinds = [
    'far from zero' => $noise + 10000,
    'rising' => $ramp,
    'first sixteenth offset' => $ramp->lt(COUNT / 16)->where(1000, $noise),
    'an outlier first' => $ramp->eq(0)->where(1e9, $noise),
    'constant' => DeviceArray::full(COUNT, 0.1, 'float'),
];
foreach ($kinds as $kind => $values) {
    $errors = [measure_max_error($values->compute(), null), measure_max_error($values->reshape([5, -1])->transpose(), null)];
    foreach ([2, 3, 4, 5, 77, COUNT / 3] as $length) {
        $rows = $values->reshape([-1, $length]);
        array_push($errors, measure_max_error($rows, 1), measure_max_error($rows->transpose()->compute(), 0));
    }
    echo "$kind: ", max($errors) <= 32 ? 'accurate' : json_encode($errors), "\n";
}

echo "Beyond the range, and with a late infinity or NaN\n";
var_dump(($noise * 1e30)->var(), ($ramp * 1e25)->var());
var_dump($ramp->eq(COUNT - 1)->where(INF, $noise)->var(), $ramp->eq(COUNT - 1)->where(NAN, $noise)->var());
?>
--EXPECT--
far from zero: accurate
rising: accurate
first sixteenth offset: accurate
an outlier first: accurate
constant: accurate
Beyond the range, and with a late infinity or NaN
float(INF)
float(INF)
float(NAN)
float(NAN)
