--TEST--
The host and device timers are monotonic
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/devices.inc';

if (!get_platform_info('host_timer_resolution')) {
    die('skip the platform has no host timer');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/devices.inc';

$before = cl_get_host_timer(get_device());
[$first_device_time, $first_host_time] = cl_get_device_and_host_timer(get_device());
usleep(2000);
[$second_device_time, $second_host_time] = cl_get_device_and_host_timer(get_device());
$after = cl_get_host_timer(get_device());

print_json([0 < $before, $before <= $first_host_time, $first_host_time < $second_host_time, $second_host_time <= $after]);
print_json($first_device_time < $second_device_time);
?>
--EXPECT--
[true,true,true,true]
true
