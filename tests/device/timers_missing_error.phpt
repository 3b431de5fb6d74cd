--TEST--
The timer functions throw on a platform without a host timer
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/devices.inc';

if (get_platform_info('host_timer_resolution')) {
    die('skip the platform has a host timer');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/devices.inc';

print_exception(fn () => cl_get_host_timer(get_device()));
print_exception(fn () => cl_get_device_and_host_timer(get_device()));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_get_host_timer(): CL_INVALID_OPERATION: %s
OpenCL\OpenCLException: cl_get_device_and_host_timer(): CL_INVALID_OPERATION: %s
