--TEST--
bincount() keeps the precision of many weights in one bin, on a device without double
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/precision.inc';
require __DIR__ . '/../../faults/faults.inc';

use_fault_icd(no_double: 1);
print_precision_of_weights();
?>
--EXPECT--
float [3] is precise
float [4000] is precise
float [9000] is precise
float [3,2] is precise
float [5000,2] is precise
