--TEST--
searchSorted() and isin() compare integers with floats without rounding them to float
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';

skip_without('double_fp_config', 'double');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$large = DeviceArray::from([2 ** 24, 2 ** 24 + 1], 'int');

print_json($large->isin($large->astype('float')));
print_json($large->searchSorted([2 ** 24, 2 ** 24 + 0.5, INF]));
?>
--EXPECT--
[true,false]
[0,1,2]
