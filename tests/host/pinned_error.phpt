--TEST--
HostArray::pinned() checks its context and size
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
print_exception(fn () => HostArray::pinned(cl_get_default_queue(), 1, 'int'));
print_exception(fn () => HostArray::pinned($context, -1, 'int'));
print_exception(fn () => HostArray::pinned($context, PHP_INT_MAX, 'int'));
print_exception(fn () => HostArray::pinned($context, 1, 'real'));
print_exception(fn () => HostArray::pinned($context, get_device_info('max_mem_alloc_size') + 1, 'char'));
?>
--EXPECTF--
TypeError: OpenCL\HostArray::pinned(): Argument #1 ($context) must be a cl_context resource, cl_command_queue resource given
ValueError: OpenCL\HostArray::pinned(): Argument #2 ($length) must be at least 0, -1 given
ValueError: OpenCL\HostArray::pinned(): Argument #2 ($length) is too large: the size in bytes overflows
ValueError: OpenCL\HostArray::pinned(): Argument #3 ($type) must name a type of OpenCL C (%s), "real" given
OpenCL\OpenCLException: OpenCL\HostArray::pinned(): CL_INVALID_BUFFER_SIZE: %d bytes exceed the device's maximum allocation size of %d
