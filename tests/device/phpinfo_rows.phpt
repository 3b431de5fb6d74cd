--TEST--
php --ri shows the version, the optional dependencies and the ini settings
--EXTENSIONS--
opencl
--FILE--
<?php

$php = escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS');
$info = shell_exec("$php -d opencl.device=gpu --ri opencl");

echo $info;
var_dump(str_contains($info, 'Version => ' . phpversion('opencl')));
var_dump(str_contains($info, 'GD => found') === extension_loaded('gd'));
?>
--EXPECTF--
opencl

OpenCL support => enabled
Version => %d.%d.%d
OpenCL API => 3.1
CLBlast => %r(not )?found%r
OpenBLAS => %r(not )?found%r
VkFFT => %r(\d+\.\d+\.\d+|not built in)%r
GD => %r(not )?found%r

Directive => Local Value => Master Value
opencl.device => gpu => gpu
%Abool(true)
bool(true)
