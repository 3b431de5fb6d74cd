--TEST--
A dropped queue still runs its commands, and is then freed with its context
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_create_context(get_device());
cl_set_context_destructor_callback($context, fn () => print "context freed\n");
$host_array = new HostArray(2, 'int');
cl_enqueue_read_buffer(cl_create_command_queue($context), create_buffer([1, 2], 'int', $context), $host_array, blocking: false);
unset($context);
print_json($host_array);

while (cl_dispatch_callbacks() === 0) {
    usleep(1000);
}
?>
--EXPECT--
[1,2]
context freed
