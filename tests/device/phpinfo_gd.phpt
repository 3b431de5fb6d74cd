--TEST--
phpinfo() finds GD once it is loaded
--EXTENSIONS--
opencl
gd
--FILE--
<?php

(new ReflectionExtension('opencl'))->info();
?>
--EXPECTF--
%A
GD => found
%A
