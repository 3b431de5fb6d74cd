--TEST--
resize() stays accurate when a pixel has millions of taps
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';
skip_on_oclgrind('takes minutes for this size');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

$row = DeviceArray::full([1, 3_000_001], 201, 'uchar');
echo json_encode([$row->resize(1, 1), $row->reshape([-1, 1])->resize(1, 1)]);
?>
--EXPECT--
[[[201]],[[201]]]
