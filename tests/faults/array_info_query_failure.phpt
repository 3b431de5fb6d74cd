--TEST--
Array operations never use the result of a failed device info query
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd();
$outcomes = [];
for ($call = 1; $call <= 10; $call++) {
    $queue = cl_create_command_queue(cl_get_default_context());
    set_faults(only: 'clGetDeviceInfo', call: get_driver_state()['calls'] + $call);
    $outcomes[json_encode(OpenCL\DeviceArray::linspace(1, 3, 3, 'float', $queue))] = true;
    set_faults(call: 0);
}
print_json(array_keys($outcomes));
?>
--EXPECT--
["[1,2,3]"]
