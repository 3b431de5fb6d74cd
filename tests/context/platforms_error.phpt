--TEST--
A context cannot span platforms
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../faults/faults.inc';

use_fault_icd(second_platform: true);
[[$first], [$second]] = array_map('cl_get_device_ids', cl_get_platform_ids());
print_exception(fn () => cl_create_context([$first, $second]));
print_exception(fn () => cl_create_context($first, [CL_CONTEXT_PLATFORM => cl_get_device_info($second, CL_DEVICE_PLATFORM)]));
print_exception(fn () => cl_create_command_queue(cl_create_context($first), $second));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_create_context(): CL_INVALID_DEVICE: all devices of a context must belong to the same platform
OpenCL\OpenCLException: cl_create_context(): CL_INVALID_DEVICE: all devices of a context must belong to the same platform
OpenCL\OpenCLException: cl_create_command_queue(): CL_INVALID_DEVICE: %s
