--TEST--
PHP does not unload the extension, into which a driver's thread may still call
--EXTENSIONS--
opencl
--SKIPIF--
<?php

if (!str_contains((string) shell_exec('LD_DEBUG=files /bin/true 2>&1'), 'calling init')) {
    die('skip the loader does not support LD_DEBUG');
}
?>
--FILE--
<?php

$php = escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS');
putenv('ZEND_DONT_UNLOAD_MODULES');
$log = shell_exec("LD_DEBUG=files $php -r '' 2>&1");

var_dump(preg_match('/opencl\.so.*generating link map/', $log));
var_dump(preg_match('/opencl\.so.*destroying link map/', $log));
?>
--EXPECT--
int(1)
int(0)
