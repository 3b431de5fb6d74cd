--TEST--
Without a driver the lists are empty, and the error says what to install
--EXTENSIONS--
opencl
--ENV--
OCL_ICD_VENDORS={PWD}
OCL_ICD_FILENAMES=
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_json(cl_get_platform_ids());
print_json(cl_get_device_ids());
print_exception(cl_get_default_context(...));
print_exception(cl_get_default_queue(...));
print_json([cl_create_context_from_type(CL_DEVICE_TYPE_ALL, errcode: $code), $code === CL_DEVICE_NOT_FOUND]);
print_json(HostArray::from([1, 2], 'int'));
?>
--EXPECTF--
[]
[]
OpenCL\OpenCLException: cl_get_default_context(): CL_DEVICE_NOT_FOUND: %Snstall%Spocl-opencl-icd%S
OpenCL\OpenCLException: cl_get_default_queue(): CL_DEVICE_NOT_FOUND: %Snstall%Spocl-opencl-icd%S
[false,true]
[1,2]
