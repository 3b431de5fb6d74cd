--TEST--
After a device fault, the next request of the same process gets a new default context
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

$server = start_on_fault_icd(['-q', '-S', '127.0.0.1:0', __DIR__ . '/device_fault.inc'], [], $output);
preg_match('~http://127\.0\.0\.1:\d+~', fgets($output), $address) || die("The server did not start\n");

readfile($address[0]);
foreach (['finish', 'wait', 'read', 'unnoticed'] as $call) {
    readfile("$address[0]/?fault=$call");
    readfile($address[0]);
}

// SIGINT causes a clean shutdown, so that the ICD checks for leaks
proc_terminate($server, 2);
echo stream_get_contents($output);
proc_close($server);
?>
--EXPECTF--
[[42],1]
OpenCL\OpenCLException: cl_finish(): CL_INVALID_COMMAND_QUEUE: %s
[[42],1]
OpenCL\OpenCLException: cl_wait_for_events(): %s
[[42],1]
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_OUT_OF_RESOURCES: %s
[[42],1]
nothing was thrown
[[42],1]
