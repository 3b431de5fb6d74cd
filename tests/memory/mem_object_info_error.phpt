--TEST--
cl_get_mem_object_info() rejects handles of the wrong type and unknown names
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([1], 'int');
print_exception(fn () => cl_get_mem_object_info($queue));
print_exception(fn () => cl_get_mem_object_info($buffer, CL_DEVICE_NAME));
cl_release($buffer);
print_exception(fn () => cl_get_mem_object_info($buffer));
?>
--EXPECTF--
TypeError: cl_get_mem_object_info(): Argument #1 ($mem_object) %s
ValueError: cl_get_mem_object_info(): Argument #2 ($name) %s
TypeError: cl_get_mem_object_info(): Argument #1 ($mem_object) %s
