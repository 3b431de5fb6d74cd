--TEST--
subarray() and view() share the memory and keep it alive
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = HostArray::from([0, 1, 2, 3, 4, 5], 'ushort');
$middle = $array->subarray(1, 4);
$pairs = $middle->view('ushort2');
$pairs[1] = [30, 40];
$array[1] = 10;
print_json([$array, $middle, $pairs]);
print_json([$pairs->type, count($pairs), $pairs->byteSize]);
print_json([$middle->subarray(2), $middle->subarray(4), $middle->subarray(1, 0)]);
print_json($middle->view(['low' => 'uint', 'high' => 'uchar[4]']));

echo "Misaligned\n";
$misaligned = $array->view('uchar')->subarray(1, 8)->view('long');
$misaligned[0] = -1;
print_json($array);

unset($array, $middle, $misaligned);
$other = (new HostArray(6, 'ushort'))->fill(7);
print_json($pairs);
?>
--EXPECT--
[[0,10,2,30,40,5],[10,2,30,40],[[10,2],[30,40]]]
["ushort2",2,8]
[[30,40],[],[]]
[{"low":131082,"high":[30,0,40,0]}]
Misaligned
[65280,65535,65535,65535,255,5]
[[65535,65535],[65535,255]]
