--TEST--
A launch validates its handles, arguments and sizes before calling the driver
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['put' => $kernel] = build_kernels('kernel void put(global int *out, int value) { *out = value; }');
$queue = cl_get_default_queue();
cl_set_kernel_args($kernel, $out = create_buffer([0], 'int'));
print_exception(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, 1));
cl_set_kernel_args($kernel, value: 1);

$foreign = cl_create_context(get_device());
print_exception(fn () => cl_enqueue_nd_range_kernel($kernel, $queue, 1));
print_exception(fn () => cl_enqueue_nd_range_kernel(cl_create_command_queue($foreign), $kernel, 1));
print_exception(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, 1, wait_for: [cl_create_user_event($foreign)]));

$launch_configs = [
    [-1], [[4, -1]], [[]], [[1, 1, 1, 1]], [[1.5]], [[null]],
    [4, 0], [[4, 4], [4, 0]], [[4, 4], 4], [4, []],
    [4, null, -1], [4, null, [0, 0]],
    [[1 << 32, 1 << 32]], [[1 << 22, 1 << 21, 1 << 21]], [2, null, PHP_INT_MAX],
];
foreach ($launch_configs as $launch_config) {
    print_exception(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, ...$launch_config));
}
print_json(read_buffer($out, 'int'));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_KERNEL_ARGS: argument 1 (int value) of kernel put is not set
TypeError: cl_enqueue_nd_range_kernel(): Argument #1 ($queue) must be a cl_command_queue resource, cl_kernel resource given
ValueError: cl_enqueue_nd_range_kernel(): Argument #2 ($kernel) must belong to the same context as the other arguments
ValueError: cl_enqueue_nd_range_kernel(): Argument #6 ($wait_for) must belong to the same context as the other arguments
ValueError: %s ($global_size) must be at least 0, -1 given
ValueError: %s ($global_size) must contain only integers of at least 0, -1 given
ValueError: %s ($global_size) must have 1 to 3 dimensions, 0 given
ValueError: %s ($global_size) must have 1 to 3 dimensions, 4 given
ValueError: %s ($global_size) must fit long (%s), 1.5 given
TypeError: %s ($global_size) must be a number for long, null given
ValueError: %s ($local_size) must be at least 1, 0 given
ValueError: %s ($local_size) must contain only integers of at least 1, 0 given
ValueError: %s ($local_size) must have as many dimensions as $global_size (2), 1 given
ValueError: %s ($local_size) must have 1 to 3 dimensions, 0 given
ValueError: %s ($global_offset) must be at least 0, -1 given
ValueError: %s ($global_offset) must have as many dimensions as $global_size (1), 2 given
ValueError: %s ($global_size) must describe at most 9223372036854775807 work-items in all
ValueError: %s ($global_size) must describe at most 9223372036854775807 work-items in all
ValueError: %s ($global_offset) must keep every index below %d
[0]
