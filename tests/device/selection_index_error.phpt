--TEST--
An index past the last device is an error that names the variable
--EXTENSIONS--
opencl
--INI--
opencl.device=
--ENV--
PHP_OPENCL_DEVICE=99
--FILE--
<?php

require __DIR__ . '/../support.inc';

print_exception(cl_get_default_context(...));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_get_default_context(): CL_DEVICE_NOT_FOUND: %SPHP_OPENCL_DEVICE%a
