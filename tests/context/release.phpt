--TEST--
cl_release() closes a handle, and the objects that depend on it keep working
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_create_context(get_device());
$queue = cl_create_command_queue($context);
$program = build_program('kernel void twice(global int *x) { *x *= 2; }', null, $context);
$kernel = cl_create_kernel($program, 'twice');
$buffer = create_buffer([21], 'int', $context);
$id = cl_get_context_info($context)['id'];

$alias = $context;
cl_release($context);
cl_release($program);
print_json([is_resource($alias), get_debug_type($program)]);

cl_set_kernel_args($kernel, $buffer);
cl_enqueue_nd_range_kernel($queue, $kernel, 1);
cl_release($kernel);
print_json(read_buffer($buffer, 'int', $queue));

echo "The object gets one new handle\n";
$new_handle = cl_get_command_queue_info($queue, CL_QUEUE_CONTEXT);
print_json([$new_handle === $alias, $new_handle === cl_get_mem_object_info($buffer, CL_MEM_CONTEXT)]);
print_json(cl_get_context_info($new_handle)['id'] === $id);

echo "Devices and platforms get new handles too\n";
$name = get_device_info('name');
cl_release(get_device_info('platform'));
cl_release(get_device());
print_json([get_device_info('name') === $name, in_array(get_device(), cl_get_device_ids(get_device_info('platform')), true)]);
?>
--EXPECT--
[false,"resource (closed)"]
[42]
The object gets one new handle
[false,true]
true
Devices and platforms get new handles too
[true,true]
