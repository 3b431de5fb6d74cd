<?php

use OpenCL\DeviceArray;

require_once __DIR__ . '/../../support.inc';
require_once __DIR__ . '/../../python.inc';

// Each of `$cases` maps a NumPy expression of `a`, which is arange() in `$shape`, to the function that must match it
function compare_with_numpy($shape, $cases, $type = 'int')
{
    $array = DeviceArray::from(array_slice(range(0, array_product($shape)), 0, -1), $type)->reshape($shape);
    $code = 'from numpy.lib.stride_tricks import sliding_window_view
def describe(x):
    return [describe(part) for part in x] if isinstance(x, (list, tuple)) else [x.shape, x.ravel().tolist()]
a = np.arange(' . array_product($shape) . ').reshape(' . json_encode($shape) . ')
print(json.dumps([' . implode(', ', array_map(fn ($expression) => "describe($expression)", array_keys($cases))) . ']))';
    $output = run_numpy($code);
    $describe = fn ($result) => [$result->shape, $result->compute()->reshape(-1)->toArray()];
    foreach (array_combine(array_keys($cases), json_decode($output) ?? exit($output)) as $expression => $expected) {
        $result = $cases[$expression]($array);
        $actual = is_array($result) ? array_map($describe, $result) : $describe($result);
        echo $actual == $expected ? '' : "$expression differs\n";
    }
    echo json_encode($shape), ': ', count($cases), " compared\n";
}
