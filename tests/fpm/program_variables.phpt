--TEST--
Program-scope variables do not leak one request's data into the next
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';
require __DIR__ . '/variables.inc';

skip_without_fpm();
if (increment_global_twice(cl_create_context(get_device())) === null) {
    die('skip the device has no variables at program scope');
}
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

$server = start_fpm();
$helper = var_export(__DIR__ . '/variables.inc', true);
$request = "require $helper; print_json(increment_global_twice(cl_get_default_context()));";
echo $server->run($request), $server->run($request);
?>
--EXPECT--
2
2
