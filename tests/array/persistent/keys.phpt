--TEST--
persistent() creates one array per key, until forget()
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$call_count = 0;
$make = function () use (&$call_count) {
    return DeviceArray::from([++$call_count], 'int');
};
$keys = ['', 'a', 'A', "a\0", "a\0b", "\xff", '1', '01'];
$get_all = fn () => array_map(fn ($key) => DeviceArray::persistent($key, $make)[0], $keys);
print_json($get_all());
$snapshot = DeviceArray::persistent("a\0", $make);
print_json([DeviceArray::forget("a\0"), DeviceArray::forget("a\0"), DeviceArray::forget('b')]);
print_json([$get_all(), $snapshot]);

$matrix = DeviceArray::from([[1, 2], [3, 4]], 'int');
$views = [$matrix->transpose(), $matrix[1], $matrix->slice(0, 0), $matrix[0]->slice(1)->reshape([]), $matrix + 1];
foreach ($views as $i => $view) {
    DeviceArray::persistent("view $i", fn () => $view);
    print_json(DeviceArray::persistent("view $i", $make));
}
?>
--EXPECT--
[1,2,3,4,5,6,7,8]
[true,false,false]
[[1,2,3,9,5,6,7,8],[4]]
[[1,3],[2,4]]
[3,4]
[]
2
[[2,3],[4,5]]
