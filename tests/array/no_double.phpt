--TEST--
On a device without double, only operations that require double throw
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';
require __DIR__ . '/../faults/faults.inc';

use_fault_icd(no_double: 1);
$a = DeviceArray::from([1, 2, 6], 'int');

print_exception(fn () => $a / 2);
print_exception(fn () => $a->mean());
foreach ([fn () => $a * 0.5, fn () => $a->astype('double'), fn () => DeviceArray::from([1], 'double'), fn () => DeviceArray::normal(1, 'double')] as $action) {
    try {
        $action();
    } catch (\OpenCL\OpenCLException $error) {
        print_json(str_contains($error->getMessage(), 'astype'));
    }
}

print_arrays([
    'converted' => $a->astype('float') / 2,
    'narrow' => $a->astype('short') / $a->astype('ushort'),
    'arange' => DeviceArray::arange(0, 1.5, 0.5, 'float'),
    'linspace' => DeviceArray::linspace(0, 1, 3, 'half'),
    'normal' => DeviceArray::normal(3, 'float')->isfinite(),
]);
?>
--EXPECT--
OpenCL\OpenCLException: CL_INVALID_OPERATION: the device has no double, which is also the floating type for 32- and 64-bit integers; convert with astype('float') first
OpenCL\OpenCLException: OpenCL\DeviceArray::mean(): CL_INVALID_OPERATION: the device has no double, which is also the floating type for 32- and 64-bit integers; convert with astype('float') first
true
true
true
true
converted: float 0.5 1.0 3.0
narrow: float 1.0 1.0 1.0
arange: float 0.0 0.5 1.0
linspace: half 0.0 0.5 1.0
normal: bool true true true
