--TEST--
A persistent slice does not retain its parent's buffer, and an allocation failure does not call $make twice
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../faults/faults.inc';

const SIZE = 1 << 18;

use_fault_icd(memory: SIZE * 3 / 2);
$create_large_array = fn () => DeviceArray::from(new OpenCL\HostArray(SIZE, 'char'));
DeviceArray::persistent('start', fn () => $create_large_array()->slice(0, 2));
DeviceArray::persistent('full', $create_large_array);
print_exception(fn () => DeviceArray::persistent('more', function () use ($create_large_array) {
    echo "creating\n";
    return $create_large_array();
}));
DeviceArray::forget('full');
print_json(DeviceArray::persistent('more', $create_large_array)->shape);
?>
--EXPECTF--
creating
OpenCL\OpenCLException: %s CL_MEM_OBJECT_ALLOCATION_FAILURE: %s
[262144]
