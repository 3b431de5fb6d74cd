--TEST--
A scalar exponent of 0.5 is a square root, as in NumPy
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

foreach (['float', 'half'] as $type) {
    $roots = DeviceArray::from([6.25, -0.0, -1, INF, -INF], $type) ** 0.5;
    echo $roots->type, ' ', implode(' ', array_map(fn ($root) => var_export($root, true), $roots->toArray())), "\n";
}
echo json_encode(DeviceArray::from([0, 9, 144], 'uchar') ** 0.5), "\n";
?>
--EXPECT--
float 2.5 -0.0 NAN INF NAN
half 2.5 -0.0 NAN INF NAN
[0,3,12]
