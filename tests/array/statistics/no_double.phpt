--TEST--
Quantiles and histograms of floats need no double
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../array.inc';
require __DIR__ . '/../../faults/faults.inc';

use_fault_icd(no_double: 1);
$x = DeviceArray::arange(-30, 71, 1, 'float');

print_json($x->quantile([0, 0.3, 0.1, 0.125, 0.5, 1]));
print_json($x->histogram(4));
print_json($x->astype('int')->searchSorted([-31, 2, 100]));
print_json($x->astype('short')->histogram([-30, 0.5, 70]));
print_json($x->astype('short')->searchSorted(0.5));
print_exception(fn () => $x->astype('int')->median());
?>
--EXPECT--
[-30.0,0.0,-20.0,-17.5,20.0,70.0]
[[25,25,25,26],[-30.0,-5.0,20.0,45.0,70.0]]
[0,32,101]
[[31,70],[-30.0,0.5,70.0]]
31
OpenCL\OpenCLException: OpenCL\DeviceArray::median(): CL_INVALID_OPERATION: the device has no double, which is also the floating type for 32- and 64-bit integers; convert with astype('float') first
