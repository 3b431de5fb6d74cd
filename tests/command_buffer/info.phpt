--TEST--
Command buffer info is returned as an array or by name
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/command_buffer.inc';
require __DIR__ . '/../info/info.inc';

$command_buffer = cl_create_command_buffer(cl_get_default_queue(), $errcode);
echo get_resource_type($command_buffer), " $errcode\n";
$info = check_info_by_name(fn ($name) => cl_get_command_buffer_info($command_buffer, $name), ['CL_COMMAND_BUFFER_']);
show_keys($info);
print_json([$info['queues_khr'] === [cl_get_default_queue()], $info['context_khr'] === cl_get_default_context()]);
print_json([$info['num_queues_khr'], $info['properties_array_khr']]);
print_json($info['state_khr'] === CL_COMMAND_BUFFER_STATE_RECORDING_KHR);
cl_finalize_command_buffer($command_buffer);
print_json(cl_get_command_buffer_info($command_buffer)['state_khr'] === CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR);
?>
--EXPECT--
cl_command_buffer 0
context_khr id num_queues_khr properties_array_khr queues_khr reference_count_khr state_khr
[true,true]
[1,[]]
true
true
