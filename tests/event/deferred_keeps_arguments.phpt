--TEST--
A command deferred behind a user event runs with the arguments that it had when it was enqueued
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$source = 'kernel void put(global int *out, global int *in, int add, local int *spare) { *spare = *in; *out = *spare + add; }';
$kernel = cl_create_kernel($program = build_program($source), 'put');
$start_event = cl_create_user_event($context);
$results = [create_buffer([0], 'int'), create_buffer([0], 'int'), create_buffer([0], 'int')];

cl_set_kernel_args($kernel, $results[0], create_buffer([10], 'int'), 1, 4);
$launch = cl_enqueue_nd_range_kernel($queue, $kernel, 1, wait_for: [$start_event]);
cl_set_kernel_args($kernel, $results[1], create_buffer([20], 'int'), 2, 8);
cl_enqueue_nd_range_kernel($queue, $kernel, 1);
cl_enqueue_fill_buffer($queue, $results[2], $pattern = HostArray::from([33], 'int'));
$pattern[0] = 0;
cl_release($kernel);
print_exception(fn () => cl_build_program($program));
cl_release($program);

$info = cl_get_event_info($launch);
print_json([$info['command_type'] === CL_COMMAND_NDRANGE_KERNEL, $info['command_execution_status'] === CL_QUEUED]);
print_json([$info['context'] === $context, $info['command_queue'] === $queue, $info['reference_count']]);

cl_set_user_event_status($start_event, CL_COMPLETE);
print_json(array_map(fn ($result) => read_buffer($result, 'int')[0], $results));
?>
--EXPECT--
OpenCL\OpenCLException: cl_build_program(): CL_INVALID_OPERATION: the program cannot be built again while it has kernels
[true,true]
[true,true,1]
[11,22,33]
