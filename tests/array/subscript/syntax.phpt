--TEST--
Subscripts in strings and lists, slice(), ndim and size
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Subscripts;

use OpenCL\DeviceArray;

require __DIR__ . '/subscript.inc';

$a = create_sequence([3, 4]);
foreach (['1', ' -1 , +2 ', '1,', '1:, None:2', '..., 0', '0, None, 2:', '5:', '1, ::-9223372036854775808', '[2, 0], 1', ['1', '1:3'], [[0, 2], [1, 3]], []] as $offset) {
    echo json_encode($offset), ' => ', json_encode($a[$offset]), "\n";
}
print_json([$a[$a->gt(8)], $a[$a[':, 0']->gt(4)], $a[DeviceArray::from([-1], 'char')], $a[DeviceArray::full([], true, 'bool')]->shape]);
print_json([isset($a['1:, 3']), isset($a['1:, 4']), isset($a['x']), isset($a[[[3]]]), empty($a['0, 0']), $a['3, :'] ?? 'default']);
print_json([$a->ndim, $a->size, $a[':0']->size, DeviceArray::zeros([], 'int')->ndim]);

echo "slice() matches array_slice()\n";
$list = $a[0];
foreach ([PHP_INT_MIN, ...range(-5, 5), PHP_INT_MAX] as $offset) {
    foreach ([null, PHP_INT_MIN, ...range(-5, 5), PHP_INT_MAX] as $length) {
        $expected = array_slice([0, 1, 2, 3], max($offset, -9), $length === null ? null : max($length, -9));
        echo $list->slice($offset, $length)->toArray() === $expected ? '' : "$offset, $length differs\n";
    }
}
print_json([$list->slice(9, step: -2), $list->slice(-1, -1, -1), $list->slice(0, 9, 3)]);

echo "Writes\n";
$a['0'] = [[9, 8, 7, 6]];
$a[$a->lt(6)] = -1;
$a[[2, $a[2]->gt(9)]] = 0;
$a[$a->lt(0)] *= 2;
$a['[0, 0], 1'] += 1;
$a['3:'] = 5;
print_json($a);
?>
--EXPECT--
"1" => [4,5,6,7]
" -1 , +2 " => 10
"1," => [4,5,6,7]
"1:, None:2" => [[4,5],[8,9]]
"..., 0" => [0,4,8]
"0, None, 2:" => [[2,3]]
"5:" => []
"1, ::-9223372036854775808" => [7]
"[2, 0], 1" => [9,1]
["1","1:3"] => [5,6]
[[0,2],[1,3]] => [1,11]
[] => [[0,1,2,3],[4,5,6,7],[8,9,10,11]]
[[9,10,11],[[8,9,10,11]],[[8,9,10,11]],[1,3,4]]
[true,false,false,false,true,"default"]
[2,12,0,0]
slice() matches array_slice()
[[3,1],[3,2,1],[0,3]]
Writes
[[9,9,7,6],[-2,-2,6,7],[8,9,0,0]]
