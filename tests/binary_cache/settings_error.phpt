--TEST--
opencl.cache_dir must be an absolute path within open_basedir, and opencl.cache_size must not be negative
--EXTENSIONS--
opencl
--FILE--
<?php

var_dump(ini_set('opencl.cache_dir', 'relative'), ini_set('opencl.cache_dir', "/tmp\0/cache"));
var_dump(ini_set('opencl.cache_size', '-1'), ini_set('opencl.cache_size', '1G'));

ini_set('open_basedir', __DIR__);
var_dump(ini_set('opencl.cache_dir', dirname(__DIR__)), ini_set('opencl.cache_dir', __DIR__ . '/cache'));
var_dump(ini_set('opencl.cache_dir', '0') === __DIR__ . '/cache');
?>
--EXPECTF--
Warning: ini_set(): opencl.cache_dir must be an absolute path, "0" or empty in %s on line %d

Warning: ini_set(): opencl.cache_dir must be an absolute path, "0" or empty in %s on line %d
bool(false)
bool(false)
bool(false)
string(4) "128M"

Warning: ini_set(): open_basedir restriction in effect. %s
bool(false)
string(0) ""
bool(true)
