--TEST--
cl_create_sub_devices() requires exactly one known partition type, within the compute unit count
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$device = get_device();
print_exception(fn () => cl_create_sub_devices(null, [CL_DEVICE_PARTITION_EQUALLY => 1]));
$malformed = [
    [],
    [CL_DEVICE_PARTITION_EQUALLY, 1, 0],
    [CL_DEVICE_PARTITION_EQUALLY => 1, CL_DEVICE_PARTITION_BY_COUNTS => [1]],
    [CL_DEVICE_PARTITION_EQUALLY => 0],
    [CL_DEVICE_PARTITION_EQUALLY => [1]],
    [CL_DEVICE_PARTITION_BY_COUNTS => []],
    [CL_DEVICE_PARTITION_BY_COUNTS => [1, -1]],
    [CL_DEVICE_PARTITION_BY_COUNTS => [0, 1]],
];
foreach ($malformed as $properties) {
    print_exception(fn () => cl_create_sub_devices($device, $properties));
}

$compute_unit_count = get_device_info('max_compute_units');
$excessive = [
    [CL_DEVICE_PARTITION_EQUALLY => $compute_unit_count + 1],
    [CL_DEVICE_PARTITION_EQUALLY => (1 << 32) + 1],
    [CL_DEVICE_PARTITION_BY_COUNTS => [$compute_unit_count, 1]],
    [CL_DEVICE_PARTITION_BY_COUNTS => [PHP_INT_MAX, PHP_INT_MAX, 3]],
];
foreach ($excessive as $properties) {
    print_json([cl_create_sub_devices($device, $properties, $code), $code < 0]);
}
print_exception(fn () => cl_create_sub_devices($device, $excessive[0]));
?>
--EXPECTF--
TypeError: cl_create_sub_devices(): Argument #1 ($device) must be a cl_device resource, null given
ValueError: cl_create_sub_devices(): Argument #2 ($properties) must have one entry: %s
ValueError: cl_create_sub_devices(): Argument #2 ($properties) must have one entry: %s
ValueError: cl_create_sub_devices(): Argument #2 ($properties) must have one entry: %s
ValueError: cl_create_sub_devices(): Argument #2 ($properties) must contain only integers of at least 1, 0 given
TypeError: cl_create_sub_devices(): Argument #2 ($properties) must be a number for long, array given
ValueError: cl_create_sub_devices(): Argument #2 ($properties) must have one entry: %s
ValueError: cl_create_sub_devices(): Argument #2 ($properties) must contain only integers of at least 1, -1 given
ValueError: cl_create_sub_devices(): Argument #2 ($properties) must contain only integers of at least 1, 0 given
[false,true]
[false,true]
[false,true]
[false,true]
OpenCL\OpenCLException: cl_create_sub_devices(): CL_%s: %s
