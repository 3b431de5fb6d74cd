--TEST--
A program has a binary and a status for each device
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../device/devices.inc';
require __DIR__ . '/../kernel/launch.inc';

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
require __DIR__ . '/../kernel/launch.inc';

$devices = find_two_devices();
$context = cl_create_context($devices);
$source = 'kernel void answer(global int *out) { *out = 42; }';
$binaries = cl_get_program_info(build_program($source, null, $context), CL_PROGRAM_BINARIES);

$program = cl_create_program_with_binary($context, $devices, $binaries, $status);
cl_build_program($program);
print_json([$status, run_kernel(cl_create_kernel($program, 'answer'), device: $devices[1])]);
print_json([cl_create_program_with_binary($context, $devices, [$binaries[0], ''], $status, $code), $status[1], $code]);

echo "Built for the second device only\n";
$program = cl_create_program_with_source($context, $source);
cl_build_program($program, $devices[1]);
$kernel = cl_create_kernel($program, 'answer');
print_json(run_kernel($kernel, device: $devices[1]));
print_exception(fn () => run_kernel($kernel, device: $devices[0]));
?>
--EXPECTF--
[[0,0],[42]]
[false,-30,-30]
Built for the second device only
[42]
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_PROGRAM_EXECUTABLE: %s
