--TEST--
A device outside the context causes CL_INVALID_DEVICE
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../device/devices.inc';

if (!find_two_devices()) {
    die('skip no platform has two devices');
}
?>
--ENV--
POCL_DEVICES=pthread pthread
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../device/devices.inc';

[$context_device, $foreign_device] = find_two_devices();
$context = cl_create_context($context_device);
$source = 'kernel void nothing(global int *out) {}';
$unbuilt = cl_create_program_with_source($context, $source);
$built = build_program($source, null, $context);
$binaries = cl_get_program_info($built, CL_PROGRAM_BINARIES);
$compiled = cl_create_program_with_source($context, $source);
cl_compile_program($compiled);

print_exception(fn () => cl_create_command_queue($context, $foreign_device));
print_exception(fn () => cl_build_program($unbuilt, $foreign_device));
print_exception(fn () => cl_compile_program($unbuilt, [$context_device, $foreign_device]));
print_exception(fn () => cl_link_program($context, [$compiled], $foreign_device));
print_exception(fn () => cl_create_program_with_binary($context, $foreign_device, $binaries));
print_exception(fn () => cl_create_program_with_built_in_kernels($context, $foreign_device, 'any'));
print_exception(fn () => cl_get_program_build_info($built, $foreign_device));
print_exception(fn () => cl_get_kernel_work_group_info(cl_create_kernel($built, 'nothing'), $foreign_device));
print_json([cl_create_program_with_binary($context, $foreign_device, $binaries, errcode: $code), $code === CL_INVALID_DEVICE]);
?>
--EXPECTF--
OpenCL\OpenCLException: cl_create_command_queue(): CL_INVALID_DEVICE: $device names a device that the context or program was not created with
OpenCL\OpenCLException: cl_build_program(): CL_INVALID_DEVICE: %s
OpenCL\OpenCLException: cl_compile_program(): CL_INVALID_DEVICE: %s
OpenCL\OpenCLException: cl_link_program(): CL_INVALID_DEVICE: %s
OpenCL\OpenCLException: cl_create_program_with_binary(): CL_INVALID_DEVICE: %s
OpenCL\OpenCLException: cl_create_program_with_built_in_kernels(): CL_INVALID_DEVICE: %s
OpenCL\OpenCLException: cl_get_program_build_info(): CL_INVALID_DEVICE: %s
OpenCL\OpenCLException: cl_get_kernel_work_group_info(): CL_INVALID_DEVICE: %s
[false,true]
