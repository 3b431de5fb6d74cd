--TEST--
Kernels still compile after PHP reverts the PATH of the request that initialized the driver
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

$server = start_fpm(pool: ['env[POCL_CACHE_DIR]' => '{directory}/cache']);
// PHP undoes putenv() at the end of the request
echo $server->run('putenv("PATH=/usr/bin:/bin"); print_json(is_resource(cl_get_default_context()));');
echo $server->run('print_json(double_on_device([1, 2]));');
?>
--EXPECT--
true
[2,4]
