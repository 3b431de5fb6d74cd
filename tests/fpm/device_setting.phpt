--TEST--
A request's opencl.device setting does not outlive the request
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

$server = start_fpm();
$select_device = <<<'PHP'
    ini_set('opencl.device', 'no such device');
    print_exception(cl_get_default_context(...));
    PHP;
foreach (['before the first context', 'and after it'] as $phase) {
    echo strtok($server->run($select_device), "\n"), "\n";
    echo $server->run('check_worker_health();');
}
?>
--EXPECTF--
OpenCL\OpenCLException: %s opencl.device is "no such device", which matches none of the devices:
healthy
OpenCL\OpenCLException: %s opencl.device is "no such device", which matches none of the devices:
healthy
