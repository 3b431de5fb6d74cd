--TEST--
SPIR-V throws on a device without it
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/spirv.inc';

if (get_device_info('il_version')) {
    die('skip the device has SPIR-V');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/spirv.inc';

print_exception(fn () => cl_create_program_with_il(cl_get_default_context(), build_spirv_module()));
print_json([cl_create_program_with_il(cl_get_default_context(), build_spirv_module(), $code), $code === CL_INVALID_OPERATION]);
?>
--EXPECTF--
OpenCL\OpenCLException: cl_create_program_with_il(): CL_INVALID_OPERATION: %s
[false,true]
