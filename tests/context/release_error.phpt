--TEST--
A released handle or a handle of the wrong type is rejected, and the error names the argument
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_create_context(get_device());
$queue = cl_create_command_queue($context);
cl_release($queue);
print_exception(fn () => cl_finish($queue));
print_exception(fn () => cl_release($queue));

$stream = fopen('php://memory', 'r');
print_exception(fn () => cl_release($stream));
print_exception(fn () => cl_finish($stream));
print_exception(fn () => cl_release(null));
print_exception(fn () => cl_release(new HostArray(1, 'int')));
print_exception(fn () => fclose($context));
print_json([is_resource($stream), is_resource($context)]);
?>
--EXPECTF--
TypeError: cl_finish(): Argument #1 ($queue) must be a cl_command_queue resource, released resource given
TypeError: cl_release(): Argument #1 ($handle) must be %s, released resource given
TypeError: cl_release(): Argument #1 ($handle) must be %s, stream resource given
TypeError: cl_finish(): Argument #1 ($queue) must be a cl_command_queue resource, stream resource given
TypeError: cl_release(): Argument #1 ($handle) must be %s, null given
TypeError: cl_release(): Argument #1 ($handle) must be %s, OpenCL\HostArray given
TypeError: fclose(): %s
[true,true]
