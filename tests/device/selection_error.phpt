--TEST--
A setting that matches no device is an error that lists the devices
--EXTENSIONS--
opencl
--INI--
opencl.device="no such device"
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/../support.inc';

try {
    cl_get_default_queue();
} catch (OpenCLException $error) {
    $message = $error->getMessage();
    print_json([$error->getCode() === CL_DEVICE_NOT_FOUND, str_contains($message, 'no such device')]);
    $names = array_map(fn ($device) => cl_get_device_info($device, CL_DEVICE_NAME), cl_get_device_ids());
    print_json(array_filter($names, fn ($name) => !str_contains($message, $name)));
}
print_exception(cl_get_default_context(...));
?>
--EXPECTF--
[true,true]
[]
OpenCL\OpenCLException: cl_get_default_context(): CL_DEVICE_NOT_FOUND: %Sopencl.device%a
