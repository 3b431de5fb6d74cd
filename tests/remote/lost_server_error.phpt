--TEST--
Every kind of wait throws when a server stops, and the process can exit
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

// Lost queues and contexts are never freed
putenv('LSAN_OPTIONS=detect_leaks=0');
$case = enter_network_namespace(['host_access', 'events', 'finish', 'read', 'map']);
[, $server] = start_servers();
[$surviving, $lost] = array_map(function ($device) {
    $context = cl_create_context($device);
    $source = 'kernel void spin(volatile global int *flag) { while (*flag) { } }';
    $kernel = cl_create_kernel(build_program($source, null, $context), 'spin');
    cl_set_kernel_args($kernel, $buffer = create_buffer([1], 'int', $context));
    $queue = cl_create_command_queue($context);
    return (object) (compact('context', 'queue', 'buffer', 'kernel') + ['host_array' => new OpenCL\HostArray(1, 'int')]);
}, cl_get_device_ids());

// The surviving server stops responding too
$target = $case === 'events' ? $surviving : $lost;
$launch = cl_enqueue_nd_range_kernel($target->queue, $target->kernel, 1);
cl_enqueue_read_buffer($target->queue, $target->buffer, $target->host_array, blocking: false);
kill_after_delay($server);

print_exception(fn () => match ($case) {
    'host_access' => $target->host_array[0],
    'events' => cl_wait_for_events([$launch]),
    'finish' => cl_finish($target->queue),
    'read' => read_buffer($target->buffer, 'int', $target->queue),
    'map' => cl_enqueue_map_buffer($target->queue, $target->buffer, CL_MAP_READ, 'int'),
});
if ($case === 'host_access') {
    print_exception(fn () => cl_create_command_queue($surviving->context));
    print_exception(fn () => cl_get_default_context());
}
?>
--EXPECTF--
OpenCL\OpenCLException: CL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, so this process can no longer use any remote device
OpenCL\OpenCLException: cl_create_command_queue(): CL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, %s
OpenCL\OpenCLException: cl_get_default_context(): CL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, %s
Exit status 0
OpenCL\OpenCLException: cl_wait_for_events(): CL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, %s
Exit status 0
OpenCL\OpenCLException: cl_finish(): CL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, %s
Exit status 0
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, %s
Exit status 0
OpenCL\OpenCLException: cl_enqueue_map_buffer(): CL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, %s
Exit status 0
