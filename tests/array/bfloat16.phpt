--TEST--
bfloat16 rounds once to nearest even, is computed as float, and works in every primitive
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

function print_array($label, $array)
{
    echo "$label: $array->type ", implode(' ', array_map(fn ($x) => var_export($x, true), $array->toArray())), "\n";
}

// Ties, their neighbors, overflow and special values. The spacing above 256 is 2.
$floats = [257, 259, 257.0001, 258.9999, -257.5, 3.39e38, INF, NAN, -0.0];
print_array('from PHP', DeviceArray::from($floats, 'bfloat16'));
print_array('from float', DeviceArray::from([...$floats, 3.4e38], 'float')->astype('bfloat16'));

// Rounding to float first would make these ties
$integers = [2 ** 30 + 2 ** 22 + 1, 2 ** 30 + 3 * 2 ** 22 - 1, -2 ** 30 - 2 ** 22 - 1];
print_array('PHP integers', DeviceArray::from($integers, 'bfloat16'));
print_array('from int', DeviceArray::from($integers, 'int')->astype('bfloat16'));

$a = DeviceArray::from([256, -3, 0.5, 1], 'bfloat16');
print_array('each step rounds', $a + 1 + 1);
print_array('sums round once', DeviceArray::from([256, 1, 1, 1, 1], 'bfloat16')->cumsum());
print_array('sort', $a->sort());
print_array('take', $a->take([3, 1]));
print_array('matmul', $a->reshape([2, 2])->matmul($a->reshape([2, 2]))->reshape(4));
print_array('HostArray', DeviceArray::from(unserialize(serialize($a->toHost()))));
var_dump($a->sum(), $a->max(), DeviceArray::uniform(4096, 'bfloat16', 1)->max());

foreach (['uchar', 'short', 'half', 'bfloat16', 'float'] as $type) {
    echo "with $type: ", ($a * DeviceArray::zeros(4, $type))->type, "\n";
}

$path = tempnam(sys_get_temp_dir(), 'bfloat16');
$a->toNpy($path);
print_array('.npy', DeviceArray::fromNpy($path));
unlink($path);

try {
    DeviceArray::from([3.4e38], 'bfloat16');
} catch (\ValueError $error) {
    echo $error->getMessage(), "\n";
}
?>
--EXPECT--
from PHP: bfloat16 256.0 260.0 258.0 258.0 -258.0 3.3895313892515355E+38 INF NAN -0.0
from float: bfloat16 256.0 260.0 258.0 258.0 -258.0 3.3895313892515355E+38 INF NAN -0.0 INF
PHP integers: bfloat16 1082130432.0 1082130432.0 -1082130432.0
from int: bfloat16 1082130432.0 1082130432.0 -1082130432.0
each step rounds: bfloat16 256.0 -1.0 2.5 3.0
sums round once: bfloat16 256.0 256.0 258.0 260.0 260.0
sort: bfloat16 -3.0 0.5 1.0 256.0
take: bfloat16 1.0 -3.0
matmul: bfloat16 65536.0 -772.0 128.0 -0.5
HostArray: bfloat16 256.0 -3.0 0.5 1.0
float(254)
float(256)
float(0.99609375)
with uchar: bfloat16
with short: float
with half: float
with bfloat16: bfloat16
with float: float
.npy: float 256.0 -3.0 0.5 1.0
OpenCL\DeviceArray::from(): Argument #1 ($values) at [0] must fit bfloat16 (at most 3.38953E+38 in magnitude), 3.4E+38 given
