--TEST--
A finite number that would overflow to infinity is rejected
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_exception(fn () => HostArray::from([65520], 'half'));
print_exception(fn () => HostArray::from([-65520.0], 'half'));
print_exception(fn () => HostArray::from([3.5e38], 'float'));
print_exception(fn () => HostArray::from(['-1e39'], 'float'));
print_exception(fn () => HostArray::from(['1e309'], 'double'));
?>
--EXPECTF--
ValueError: %s at [0] must fit half (at most 65504 in magnitude), 65520 given
ValueError: %s at [0] must fit half (at most 65504 in magnitude), -65520.0 given
ValueError: %s at [0] must fit float (at most 3.40282E+38 in magnitude), 3.5E+38 given
ValueError: %s at [0] must fit float (at most 3.40282E+38 in magnitude), "-1e39" given
ValueError: %s at [0] must fit double (at most 1.79769E+308 in magnitude), "1e309" given
