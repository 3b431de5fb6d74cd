--TEST--
concatenate() and stack()
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$a = DeviceArray::from([[1, 2], [3, 4]], 'int');
$b = DeviceArray::from([[5, 6]], 'int');

print_json(DeviceArray::concatenate([$a, $b, $a->slice(2)]));
print_json(DeviceArray::concatenate(['left' => $a, 'right' => $b->transpose()], -1));
print_json(DeviceArray::concatenate([$a[0], DeviceArray::from([0.5], 'float')]));
$row = $a[1];
print_json(DeviceArray::stack([$a[0], &$row]));
print_json(DeviceArray::stack([$a[0], $a[1], $b[0]], 1));
print_json(DeviceArray::stack([DeviceArray::full([], 7, 'int'), $b->slice(1, axis: 1)->reshape([])]));
print_json(DeviceArray::stack([$a->slice(2), $b->slice(1)], -1)->shape);

echo "Many inputs at unaligned offsets\n";
$numbers = DeviceArray::from(range(0, 1274), 'int');
$inputs = array_map(fn ($length) => $numbers->slice($length * ($length - 1) / 2, $length), range(1, 50));
print_json(DeviceArray::concatenate($inputs)->toArray() === range(0, 1274));

echo "The result is a snapshot\n";
$joined = DeviceArray::concatenate([$b]);
$b[0] = 0;
print_json($joined);
?>
--EXPECT--
[[1,2],[3,4],[5,6]]
[[1,2,5],[3,4,6]]
[1.0,2.0,0.5]
[[1,2],[3,4]]
[[1,3,5],[2,4,6]]
[7,6]
[0,2,2]
Many inputs at unaligned offsets
true
The result is a snapshot
[[5,6]]
