--TEST--
The request ends although the arrays of an unresponsive server are pinned, or too large for the pool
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
[, $server] = start_servers();
$queue = cl_create_command_queue($context = cl_create_context(cl_get_device_ids()[0]));
$pinned = OpenCL\HostArray::pinned($context, 1000, 'float');
$values = OpenCL\DeviceArray::uniform(20_000_000, 'float', queue: $queue)->compute();
$run_iteration = function () use (&$values, $queue) {
    $values = $values->sin()->compute();
    cl_finish($queue);
};

// After two warm-up iterations, an iteration neither builds nor allocates
$run_iteration();
$run_iteration();
kill_after_delay($server);
print_exception(function () use ($run_iteration) {
    while (true) {
        $run_iteration();
    }
});
?>
--EXPECTF--
OpenCL\OpenCLException: %sCL_DEVICE_NOT_AVAILABLE: a PoCL-Remote server has disconnected, %s
Exit status 0
