--TEST--
A worker has one persistent array per key and default device, and forget() removes all of them
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../fpm/fpm.inc';

skip_without_fpm();
if (count(cl_get_device_ids()) < 2 && !str_contains(get_device_info('name'), 'pthread')) {
    die('skip there is only one device');
}
?>
--FILE--
<?php

require __DIR__ . '/../../fpm/fpm.inc';

// Makes PoCL list the CPU as two devices
putenv('POCL_DEVICES=pthread pthread');
$server = start_fpm(['auto_prepend_file' => __DIR__ . '/persistent.inc']);
$run_on_device = fn ($device) => $server->run("ini_set('opencl.device', '$device'); print_json(get_persistent_array([$device]) + 1);");

echo $run_on_device(0), $run_on_device(1), $run_on_device(0), $run_on_device(1);
echo $server->run('print_json(OpenCL\DeviceArray::forget("key"));');
echo $run_on_device(0), $run_on_device(1);
?>
--EXPECT--
creating [1]
creating [2]
[1]
[2]
true
creating [1]
creating [2]
