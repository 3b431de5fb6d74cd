--TEST--
A device of OpenCL 3.1 has a value for each key that this version added
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('version') < 'OpenCL 3.1') {
    die('skip the device has no OpenCL 3.1');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$info = cl_get_device_info(get_device());
print_json([$info['max_work_group_sizes'] === $info['max_work_item_sizes'], is_bool($info['luid_valid'])]);
print_json(preg_match('/^[0-9a-f]{8}(-[0-9a-f]{4}){4}[0-9a-f]{8}$/', $info['uuid']) && $info['driver_uuid'] !== null);
print_json((bool) ($info['integer_dot_product_capabilities'] & CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED));
$packed = cl_get_device_info(get_device(), CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED);
print_json($packed === $info['integer_dot_product_acceleration_properties_4x8bit_packed']);
foreach ($info['integer_dot_product_acceleration_properties_8bit'] as $key => $value) {
    echo "$key: ", get_debug_type($value), "\n";
}

$kernel_capability = 6;
print_json(in_array($kernel_capability, $info['spirv_capabilities'], true));
print_json(in_array('OpenCL.std', $info['spirv_extended_instruction_sets'], true));
print_json($info['spirv_extensions'] !== [] && !preg_grep('/^SPV_\w+$/', $info['spirv_extensions'], PREG_GREP_INVERT));
?>
--EXPECT--
[true,true]
true
true
true
signed_accelerated: bool
unsigned_accelerated: bool
mixed_signedness_accelerated: bool
accumulating_saturating_signed_accelerated: bool
accumulating_saturating_unsigned_accelerated: bool
accumulating_saturating_mixed_signedness_accelerated: bool
true
true
true
