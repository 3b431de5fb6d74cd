--TEST--
Module startup and phpinfo() load no driver
--EXTENSIONS--
opencl
--SKIPIF--
<?php

if (!is_readable('/proc/self/maps')) {
    die('skip the system does not list the libraries of a process');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

function list_loaded_libraries(): array
{
    preg_match_all('~/\S+\.so\S*~', file_get_contents('/proc/self/maps'), $matches);
    return array_unique($matches[0]);
}

$initial_libraries = list_loaded_libraries();
(new ReflectionExtension('opencl'))->info();
print_json(array_diff(list_loaded_libraries(), $initial_libraries));

cl_get_device_ids();
print_json(array_diff(list_loaded_libraries(), $initial_libraries) !== []);
?>
--EXPECTF--
opencl

%Aopencl.device => %a
[]
true
