--TEST--
The default device is a GPU if any platform has one
--EXTENSIONS--
opencl
--INI--
opencl.device=
--ENV--
PHP_OPENCL_DEVICE=
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
print_json([$context === cl_get_default_context(), $queue === cl_get_default_queue()]);

$info = cl_get_command_queue_info($queue);
print_json([$info['context'] === $context, $info['device'] === get_device()]);
print_json($info['properties'] & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);

$gpus = cl_get_device_ids(type: CL_DEVICE_TYPE_GPU);
$discrete = array_filter($gpus, fn ($gpu) => !cl_get_device_info($gpu, CL_DEVICE_HOST_UNIFIED_MEMORY));
$accelerators = cl_get_device_ids(type: CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR);
print_json(in_array(get_device(), $discrete ?: $accelerators ?: cl_get_device_ids(), true));

echo "Releasing the handles leaves the defaults working\n";
$buffer = create_buffer([1, 2], 'int');
cl_release($queue);
cl_release($context);
print_json(read_buffer($buffer, 'int'));
?>
--EXPECT--
[true,true]
[true,true]
0
true
Releasing the handles leaves the defaults working
[1,2]
