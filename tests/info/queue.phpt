--TEST--
Queue info is returned as an array or by name
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/info.inc';

$queue = cl_create_command_queue(cl_get_default_context(), null, CL_QUEUE_PROFILING_ENABLE);
$info = check_info_by_name(fn ($name) => cl_get_command_queue_info($queue, $name), ['CL_QUEUE_']);
show_keys($info);
print_json([$info['context'] === cl_get_default_context(), $info['device'] === get_device(), $info['reference_count'] >= 1]);
print_json([$info['properties'], $info['device_default']]);
?>
--EXPECT--
context device device_default id properties properties_array reference_count size
[true,true,true]
[2,null]
