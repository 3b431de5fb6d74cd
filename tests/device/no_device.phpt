--TEST--
With a driver that finds no device, the error names PoCL's cache directory
--EXTENSIONS--
opencl
--SKIPIF--
<?php

if (cl_get_platform_ids() === [] || cl_get_device_ids() !== []) {
    die('skip a driver has a device without its cache directory');
}
?>
--ENV--
POCL_CACHE_DIR=/dev/null/cache
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';

print_json(cl_get_device_ids(cl_get_platform_ids()[0]));
print_exception(cl_get_default_context(...));
?>
--EXPECTF--
[]
OpenCL\OpenCLException: cl_get_default_context(): CL_DEVICE_NOT_FOUND: %SPOCL_CACHE_DIR%S
