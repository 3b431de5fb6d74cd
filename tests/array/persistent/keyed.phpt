--TEST--
persistent() keeps an array of DeviceArrays under one key, with its keys and order
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$get_model = fn () => DeviceArray::persistent('model', function () {
    echo "creating\n";
    $weight = DeviceArray::from([[1, 2], [3, 4]], 'int');
    return ['z.weight' => $weight, 7 => $weight->transpose() * 2, '' => $weight, -1 => DeviceArray::zeros(0, 'half')];
});

$model = $get_model();
$model['z.weight'][0] = 9;
unset($model[7]);
print_json($model);
print_json($get_model());
print_json([array_keys($get_model()), array_column($get_model(), 'type')]);
print_json([DeviceArray::forget('model'), DeviceArray::forget('model')]);
print_json(count($get_model()));

print_json([DeviceArray::persistent('none', fn () => []), DeviceArray::persistent('none', fn () => [$model[''], 1])]);
print_json(DeviceArray::persistent('list', fn () => [$model['']]));
?>
--EXPECT--
creating
{"z.weight":[[9,9],[3,4]],"":[[1,2],[3,4]],"-1":[]}
{"z.weight":[[1,2],[3,4]],"7":[[2,6],[4,8]],"":[[1,2],[3,4]],"-1":[]}
[["z.weight",7,"",-1],["int","int","int","half"]]
[true,false]
creating
4
[[],[]]
[[[1,2],[3,4]]]
