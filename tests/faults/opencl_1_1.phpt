--TEST--
A device older than OpenCL 1.2 is never the default, even if it is the only GPU or the only match
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd(opencl_1_1: true, second_platform: true);
[$current, $old] = cl_get_device_ids();
print_json([cl_get_device_info($old, CL_DEVICE_VERSION), cl_get_device_info($old, CL_DEVICE_TYPE) === CL_DEVICE_TYPE_GPU]);

ini_set('opencl.device', '1');
print_exception(cl_get_default_context(...));
ini_set('opencl.device', '');
putenv('PHP_OPENCL_DEVICE');
print_json(get_device() === $current);
?>
--EXPECTF--
["OpenCL 1.1 mock",true]
OpenCL\OpenCLException: cl_get_default_context(): CL_DEVICE_NOT_FOUND: the default device needs OpenCL 1.2, and "%s" has 1.1. %s
true
