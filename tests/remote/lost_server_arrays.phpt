--TEST--
After a server has stopped, arrays on remote devices throw, and a local device becomes the default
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

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';
require __DIR__ . '/remote.inc';

enter_network_namespace();
[$server] = start_servers(local_devices: 'cpu');
[$local_device, $lost_device, $surviving_device] = cl_get_device_ids();
$local_array = DeviceArray::from([1, 2], 'int', cl_create_command_queue(cl_create_context($local_device)));
$remote_array = DeviceArray::from([3, 4], 'int', cl_create_command_queue(cl_create_context($surviving_device)));
print_json([$local_array + 1, $remote_array + 1]);

kill_after_delay($server);
while (is_usable($lost_device)) {
    usleep(20_000);
}
print_exception(fn () => print_json($remote_array + 1));
print_exception(fn () => print_json($remote_array * 2));
unset($remote_array);
print_json([$local_array + 2, get_device() === $local_device]);

function is_usable($device)
{
    try {
        return cl_get_device_info($device, CL_DEVICE_AVAILABLE);
    } catch (OpenCL\OpenCLException) {
        return false;
    }
}
?>
--EXPECTF--
[[2,3],[4,5]]
OpenCL\OpenCLException: OpenCL\DeviceArray::jsonSerialize(): CL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, %s
OpenCL\OpenCLException: OpenCL\DeviceArray::jsonSerialize(): CL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, %s
[[3,4],true]
Exit status 0
