--TEST--
Preloading cannot initialize the driver, but the workers forked afterwards can
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
if (!extension_loaded('Zend OPcache') && !is_file(PHP_EXTENSION_DIR . '/opcache.so')) {
    die('skip OPcache is not installed');
}
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

// OPcache is built in from PHP 8.5
$server = start_fpm([
    ...(PHP_VERSION_ID < 80500 ? ['zend_extension' => PHP_EXTENSION_DIR . '/opcache.so'] : []),
    'opcache.preload' => __DIR__ . '/preload.inc',
    'opcache.preload_user' => exec('id -un'),
    'error_log' => '{directory}/preloaded',
]);
readfile("$server->directory/preloaded");
echo $server->run('print_json(count_preloaded(new OpenCL\HostArray(3, "int"))); check_worker_health();');
?>
--EXPECT--
cl_get_default_context(): CL_INVALID_OPERATION: OpenCL cannot start during preloading, since workers are forked later
[1,2]
3
healthy
