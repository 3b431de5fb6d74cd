--TEST--
Context info is returned as an array or by name
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/info.inc';

$context = cl_create_context(get_device());
$info = check_info_by_name(fn ($name) => cl_get_context_info($context, $name), ['CL_CONTEXT_']);
show_keys($info);
print_json([$info['num_devices'], $info['devices'] === [get_device()], $info['reference_count'] >= 1, $info['properties']]);
print_json($info['id'] === cl_get_context_info(cl_get_default_context())['id']);
?>
--EXPECT--
devices id num_devices properties reference_count
[1,true,true,[]]
false
