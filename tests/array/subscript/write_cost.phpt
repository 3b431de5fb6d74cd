--TEST--
A small write copies no array, and a stencil loop compiles no kernel for a new step or size
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../memory/memory.inc';

$indices = DeviceArray::from([5, -1, 9], 'int');
$mask = DeviceArray::from(array_map(fn ($row) => $row % 100 === 5, range(0, 1023)), 'bool');
$writes = [
    'rows' => fn (&$a) => $a['4:20'] += 1,
    'column' => fn (&$a) => $a[':, 5'] += 1,
    'overlap' => fn (&$a) => $a['5:9'] = $a['4:8'] + 1,
    'indices' => fn (&$a) => $a[$indices] += 1,
    'elements' => fn (&$a) => $a[[$indices, $indices]] += 1,
    'row mask' => fn (&$a) => $a[$mask] = 1,
    'scatter()' => fn (&$a) => $a = $a->scatter($indices, 1, 'add'),
];
$a = DeviceArray::zeros([1024, 1024], 'int')->compute();
foreach ($writes as $name => $write) {
    $a['...'] = 0;
    $write($a);
    echo "$name: {$a['5, 5']} ", get_statistic('allocated_bytes') < 8 << 20 ? "in place\n" : "copied\n";
}

// One launch computes the value and one stores it, wherever the array is kept
$holder = (object) ['array' => DeviceArray::zeros([1024, 1024], 'int')->compute()];
$launch_count = get_statistic('launch_count');
$a[':300'] += 1;
$holder->array[':300'] += 1;
print_json([get_statistic('launch_count') - $launch_count, $a['5, 5'], $holder->array['299:301, 0']]);

// Returns the elements around a peak in the first interior corner
function diffuse($height, $width, $step_count)
{
    $u = DeviceArray::zeros([$height, $width], 'int');
    $u[':, -1'] = 1;
    $u['1, 1'] = 1;
    for ($step = 0; $step < $step_count; $step++) {
        $u['1:-1, 1:-1'] += $u[':-2, 1:-1'] + $u['2:, 1:-1'] + $u['1:-1, :-2'] + $u['1:-1, 2:'];
    }
    return [$u[':3, :3']->toArray(), $u['-3:, -3:']->toArray()];
}

print_json(diffuse(304, 304, 2));
$compile_count = get_statistic('compile_count') + get_statistic('binary_cache_hit_count');
print_json(diffuse(411, 528, 3));
var_dump(get_statistic('compile_count') + get_statistic('binary_cache_hit_count') - $compile_count);
?>
--EXPECT--
rows: 1 in place
column: 1 in place
overlap: 1 in place
indices: 1 in place
elements: 1 in place
row mask: 1 in place
scatter(): 1 in place
[4,2,[1,0]]
[[[0,0,0],[0,3,2],[0,2,2]],[[1,4,1],[1,3,1],[0,0,1]]]
[[[0,0,0],[0,7,8],[0,8,6]],[[7,13,1],[5,9,1],[0,0,1]]]
int(0)
