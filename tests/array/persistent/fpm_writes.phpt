--TEST--
Under PHP-FPM a persistent array is created once, and one request's writes are invisible to the next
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

$server = start_fpm(['auto_prepend_file' => __DIR__ . '/persistent.inc']);
$requests = [
    '$a = OpenCL\DeviceArray::from([1, 2, 3], "int"); OpenCL\DeviceArray::persistent("key", fn () => $a); $a[0] = 7;',
    '$a = get_persistent_array(); $a[1] = 8;',
    '$a = get_persistent_array(); double_in_place($a, cl_get_default_queue());',
    '$a = get_persistent_array(); double_in_place($a, cl_create_command_queue(cl_get_default_context()));',
    '$a = get_persistent_array()->to(cl_create_command_queue(cl_get_default_context())) + 1;',
    '$a = get_persistent_array(); OpenCL\DeviceArray::forget("key"); get_persistent_array([4, 5, 6]);',
];
foreach ($requests as $code) {
    echo $server->run("$code print_json(\$a);"), $server->run('print_json(get_persistent_array());');
}
echo $server->run('print_json(OpenCL\DeviceArray::forget("key"));'), $server->run('print_json(get_persistent_array()); check_worker_health();');
?>
--EXPECT--
[7,2,3]
[1,2,3]
[1,8,3]
[1,2,3]
[2,4,6]
[1,2,3]
[2,4,6]
[1,2,3]
[2,3,4]
[1,2,3]
creating [1,2,3]
[4,5,6]
true
creating [1,2,3]
healthy
