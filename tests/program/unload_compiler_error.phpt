--TEST--
cl_unload_platform_compiler() needs a platform
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

print_exception(fn () => cl_unload_platform_compiler(get_device()));
?>
--EXPECT--
TypeError: cl_unload_platform_compiler(): Argument #1 ($platform) must be a cl_platform resource, cl_device resource given
