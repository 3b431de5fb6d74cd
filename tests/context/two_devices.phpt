--TEST--
A context of two devices runs a kernel on each
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../device/devices.inc';

if (!find_two_devices()) {
    die('skip no platform has two devices');
}
?>
--ENV--
POCL_DEVICES=pthread pthread
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../device/devices.inc';

$devices = find_two_devices();
$context = cl_create_context($devices);
$info = cl_get_context_info($context);
print_json([$info['num_devices'], $info['devices'] === $devices]);
print_json(cl_get_command_queue_info(cl_create_command_queue($context), CL_QUEUE_DEVICE) === $devices[0]);
print_json(cl_get_command_queue_info(cl_create_command_queue($context, $devices[1]), CL_QUEUE_DEVICE) === $devices[1]);
print_json([compute_squares($context, $devices[0]), compute_squares($context, $devices[1])]);
?>
--EXPECT--
[2,true]
true
true
[[0,1,4,9],[0,1,4,9]]
