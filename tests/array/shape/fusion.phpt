--TEST--
A rearranged array shares the kernel of the steps around it
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

$a = DeviceArray::from(array_chunk(range(0, 11), 4), 'int');
$expressions = [
    'views' => fn () => ($a + 1)->flip(0)->slidingWindow(2, 1)->moveAxis(2, 0) * 2,
    'roll' => fn () => $a->roll(1, 0) + $a->roll(-1, 1),
    'pad' => fn () => $a->pad([[1, 1], [0, 0]], 'reflect') * 2,
    'tril' => fn () => ($a + 1)->tril() * 2,
];
foreach ($expressions as $name => $create) {
    $start_count = DeviceArray::getStatistics()['launch_count'];
    $create()->compute();
    echo "$name: ", DeviceArray::getStatistics()['launch_count'] - $start_count, "\n";
}
?>
--EXPECT--
views: 1
roll: 1
pad: 1
tril: 1
