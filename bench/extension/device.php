<?php

// Prints the default device, its driver's version and the extension's, separated by tabs.

declare(strict_types=1);

$device = cl_get_command_queue_info(cl_get_default_queue(), CL_QUEUE_DEVICE);

echo cl_get_device_info($device, CL_DEVICE_NAME), "\t", cl_get_device_info($device, CL_DRIVER_VERSION), "\t";
echo 'opencl ', phpversion('opencl'), ', PHP ', PHP_VERSION, "\n";
