--TEST--
ini_set() selects the default device until it is in use
--EXTENSIONS--
opencl
--ENV--
POCL_DEVICES=pthread basic
--FILE--
<?php

require __DIR__ . '/../support.inc';

$devices = cl_get_device_ids();
ini_set('opencl.device', 'no such device');
print_exception(cl_get_default_context(...));

ini_set('opencl.device', array_key_last($devices));
print_json(get_device() === end($devices));
print_json(ini_set('opencl.device', 'cpu'));
print_json(get_device() === end($devices));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_get_default_context(): CL_DEVICE_NOT_FOUND: opencl.device is "no such device", which matches none of the devices:
  0: %a
true

Warning: ini_set(): opencl.device cannot change once the default context is in use in %s on line %d
false
true
