--TEST--
A persistent array references no queue of a request, and is recreated after a device fault
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../fpm/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/../../fpm/fpm.inc';
require __DIR__ . '/../../faults/faults.inc';

use_fault_icd();
$pool = ['env[FAULT_DRIVERS]' => getenv('FAULT_DRIVERS')];
$server = start_fpm(['auto_prepend_file' => __DIR__ . '/persistent.inc'], $pool);
$run = fn ($code) => $server->run('require ' . var_export(__DIR__ . '/../../faults/faults.inc', true) . "; $code");
$inspect = 'print_json([get_persistent_array(), ...array_intersect_key(get_driver_state(), ["context" => 1, "queue" => 1, "mem" => 1])]);';

echo $run(<<<'PHP'
    $queue = cl_create_command_queue(cl_get_default_context());
    OpenCL\DeviceArray::persistent('key', fn () => OpenCL\DeviceArray::from([4], 'int', $queue));
    PHP);
echo $run($inspect);

echo $run('$array = get_persistent_array(); inject_device_fault(); print_exception(fn () => $array->toArray());');
echo $run($inspect);

echo $run('$array = get_persistent_array(); inject_device_fault(); print_exception(fn () => $array->toArray()); print_json(get_persistent_array([5]));');
echo $run($inspect);
?>
--EXPECTF--
{"0":[4],"context":1,"queue":1,"mem":1}
OpenCL\OpenCLException: %s
creating {"0":[1,2,3],"context":1,"queue":1,"mem":1}
OpenCL\OpenCLException: %s
creating [5]
{"0":[5],"context":1,"queue":1,"mem":1}
