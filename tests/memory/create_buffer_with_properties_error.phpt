--TEST--
cl_create_buffer_with_properties() rejects unknown properties
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('version') < 'OpenCL 3.0') {
    die('skip the device has no OpenCL 3.0');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();

print_exception(fn () => cl_create_buffer_with_properties($context, [12345 => 1], 0, 4));
print_exception(fn () => cl_create_buffer_with_properties($context, null, -1, 4));
print_exception(fn () => cl_create_buffer_with_properties($context, null, 0, -1));
print_exception(fn () => cl_create_buffer_with_properties($context, null, 0, PHP_INT_MAX));
?>
--EXPECTF--
ValueError: cl_create_buffer_with_properties(): Argument #2 ($properties) %s
ValueError: cl_create_buffer_with_properties(): Argument #3 ($flags) %s
ValueError: cl_create_buffer_with_properties(): Argument #4 ($size) %s
OpenCL\OpenCLException: cl_create_buffer_with_properties(): CL_INVALID_BUFFER_SIZE: %s
