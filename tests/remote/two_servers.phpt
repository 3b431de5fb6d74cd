--TEST--
examples/all_devices.php and DeviceArray run on the devices of two servers
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/remote.inc';
skip_without_servers();
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/remote.inc';

enter_network_namespace();
start_servers();
print_json(array_map(fn ($remote_device) => str_contains(cl_get_device_info($remote_device)['version'], 'pocl-remote'), cl_get_device_ids()));

// The longest chain starts in the second server's partition
$_SERVER['SCRIPT_FILENAME'] = __DIR__ . '/../../examples/all_devices.php';
$argv = ['all_devices.php', '100000'];
require $_SERVER['SCRIPT_FILENAME'];
print_json(AllDevices\findLongestChain([$workers[0]]));

$queues = array_map(fn ($remote_device) => cl_create_command_queue(cl_create_context($remote_device)), cl_get_device_ids());
$squares = OpenCL\DeviceArray::from([1, 2, 3], 'int', $queues[0]) ** 2;
print_json($squares->to($queues[1]) + 1);
?>
--EXPECTF--
[true,true]
Using %s, with %d compute units
Using %s, with %d compute units
Below 100000, the longest chain starts at 77031 and takes 350 steps
[323,35655]
[2,5,10]
Exit status 0
